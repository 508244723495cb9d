#include "editor/screens/common/seed_groups.h"

#include "editor/text/balance_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

/// Gathers groups whose values are worded alike.
struct SeedGroups {
    Q_DECLARE_TR_FUNCTIONS(frostline::SeedGroups)

public:
    using Wording = std::function<QString(double value)>;

    /// Adds no group if no seed is wanted.
    void add(const QString& title, const std::vector<SeedValue>& seeds,
             const std::function<bool(double value)>& isWanted) {
        SeedGroup group{title, {}};
        for (const SeedValue seed : seeds) {
            if (isWanted(seed.value)) {
                group.seeds.push_back({seed.seed, wording(seed.value)});
            }
        }
        if (!group.seeds.empty()) {
            groups.push_back(std::move(group));
        }
    }

    Wording wording = [](double) { return QString(); };
    std::vector<SeedGroup> groups;
};

/// Whether each seed either had it or did not.
bool isYesOrNo(const Figure& figure, const Tally& tally) {
    return figure.scale() == Scale::Share && tally.trials == tally.seeds;
}

/// For the seeds that had it and those that did not.
std::pair<QString, QString> outcomeTitles(Measure measure) {
    switch (measure) {
    case Measure::WinRate:
        return {SeedGroups::tr("Won: %L1"), SeedGroups::tr("Not won: %L1")};
    case Measure::DeathCause:
        return {SeedGroups::tr("Died of this: %L1"), SeedGroups::tr("Died of something else: %L1")};
    case Measure::Survival:
        return {SeedGroups::tr("Left it alive: %L1"),
                SeedGroups::tr("Did not leave it alive: %L1")};
    case Measure::DeathsByDepth:
        return {SeedGroups::tr("Died here: %L1"), SeedGroups::tr("Did not die here: %L1")};
    default:
        return {SeedGroups::tr("It happened: %L1"), SeedGroups::tr("It did not happen: %L1")};
    }
}

} // namespace

std::vector<SeedGroup> seedsBehind(const Figure& figure, const Summary& summary) {
    const auto& [highest, lowest] = summary.seeds;
    if (highest.empty()) {
        return {};
    }
    SeedGroups list;
    if (isYesOrNo(figure, summary.tally)) {
        const auto [yes, no] = outcomeTitles(figure.measure);
        list.add(yes.arg(summary.tally.amount), highest, [](double value) { return value > 0; });
        list.add(no.arg(summary.tally.seeds - summary.tally.amount), lowest,
                 [](double value) { return value <= 0; });
        return list.groups;
    }
    list.wording = [&](double value) { return valueText(value, figure.scale()); };
    const double most = highest.front().value;
    const double least = lowest.front().value;
    list.add(SeedGroups::tr("Highest"), highest, [&](double value) { return value > least; });
    list.add(SeedGroups::tr("Lowest"), lowest, [&](double value) { return value < most; });
    list.add(SeedGroups::tr("All seeds are alike"), highest, [&](double) { return most == least; });
    return list.groups;
}

std::vector<SeedGroup> seedsThatChanged(const Figure& figure, const PairedSummary& summary) {
    SeedGroups list;
    std::pair titles{SeedGroups::tr("Happened only after"), SeedGroups::tr("Happened only before")};
    if (!isYesOrNo(figure, summary.tally.after)) {
        titles = {SeedGroups::tr("Rose most"), SeedGroups::tr("Fell most")};
        list.wording = [&](double value) -> QString {
            return (value > 0 ? "+" : "") + valueText(value, figure.scale());
        };
    } else if (figure.measure == Measure::WinRate) {
        titles = {SeedGroups::tr("Won only after"), SeedGroups::tr("Won only before")};
    }
    list.add(titles.first, summary.seeds.highest, [](double value) { return value > 0; });
    list.add(titles.second, summary.seeds.lowest, [](double value) { return value < 0; });
    return list.groups;
}

} // namespace frostline
