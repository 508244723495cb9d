#include "core/lab/paired_report.h"

namespace frostline {
namespace {

/// With no trials if the figure is not among them.
Count countOf(const Figure& figure, const Observations& observations) {
    const auto found =
        std::ranges::lower_bound(observations, figure, std::less<>(), &Observation::figure);
    return found != observations.end() && found->figure == figure ? found->count : Count();
}

constexpr double falseDiscoveryRate = 0.05;

/// Only those that changed at all are tests.
void allowForNumberOf(const PairedReport& report, std::map<Figure, Verdict>& verdicts) {
    std::vector<TestedVerdict> tests;
    for (auto& [figure, verdict] : verdicts) {
        if (isClear(verdict) || verdict == Verdict::WithinNoise) {
            tests.push_back(
                {report.figures.at(figure).tally.chanceOfLuck(figure.scale()), &verdict});
        }
    }
    allowForNumber(std::move(tests));
}

} // namespace

void allowForNumber(std::vector<TestedVerdict> tests) {
    std::ranges::stable_sort(tests, {}, &TestedVerdict::chanceOfLuck);
    double penalty = 0;
    for (std::size_t rank = 1; rank <= tests.size(); ++rank) {
        penalty += static_cast<double>(tests.size()) / static_cast<double>(rank);
    }
    const double step = falseDiscoveryRate / std::max(penalty, 1.0);
    for (; !tests.empty() && tests.back().chanceOfLuck > step * static_cast<double>(tests.size());
         tests.pop_back()) {
        *tests.back().verdict = Verdict::WithinNoise;
    }
}

std::span<const EnumName> namesOf(Verdict) {
    static constexpr EnumName names[] = {{"identical", FROSTLINE_TR("no change")},
                                         {"within_noise", FROSTLINE_TR("within noise")},
                                         {"higher", FROSTLINE_TR("higher")},
                                         {"lower", FROSTLINE_TR("lower")},
                                         {"unknown", FROSTLINE_TR("not in both")}};
    return names;
}

void PairedReport::add(Seed seed, const Observations& observedBefore,
                       const Observations& observedAfter) {
    before.add(seed, observedBefore);
    after.add(seed, observedAfter);
    for (const auto& [figure, old] : observedBefore) {
        const Count now = countOf(figure, observedAfter);
        PairedSummary& summary = figures[figure];
        summary.tally.add(old, now);
        if (now.trials > 0 && now.value() != old.value()) {
            summary.seeds.add({seed, now.value() - old.value()});
        }
    }
    for (const auto& [figure, now] : observedAfter) {
        if (countOf(figure, observedBefore).trials == 0) {
            figures[figure].tally.add({}, now);
        }
    }
}

PairedReport& PairedReport::operator+=(const PairedReport& other) {
    before += other.before;
    after += other.after;
    for (const auto& [figure, summary] : other.figures) {
        PairedSummary& sum = figures[figure];
        sum.tally += summary.tally;
        sum.seeds += summary.seeds;
    }
    return *this;
}

std::optional<Estimate> PairedReport::difference(const Figure& figure) const {
    const auto found = figures.find(figure);
    return found == figures.end() ? std::nullopt : found->second.tally.difference(figure.scale());
}

Verdict PairedReport::verdict(const Figure& figure) const {
    const std::optional<Estimate> change = difference(figure);
    if (!change) {
        return Verdict::Unknown;
    }
    if (figures.at(figure).tally.changedSeeds == 0) {
        return Verdict::Identical;
    }
    if (change->covers(0)) {
        return Verdict::WithinNoise;
    }
    return change->value > 0 ? Verdict::Higher : Verdict::Lower;
}

std::map<Figure, Verdict> PairedReport::verdicts(std::span<const Figure> asked) const {
    std::map<Figure, Verdict> ofAsked;
    std::map<Figure, Verdict> ofOthers;
    for (const Figure& figure : asked) {
        ofAsked[figure] = verdict(figure);
    }
    for (const auto& [figure, summary] : figures) {
        if (!ofAsked.contains(figure)) {
            ofOthers[figure] = verdict(figure);
        }
    }
    allowForNumberOf(*this, ofAsked);
    allowForNumberOf(*this, ofOthers);
    ofOthers.merge(ofAsked);
    return ofOthers;
}

} // namespace frostline
