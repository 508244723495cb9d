#include "core/lab/studies/coverage.h"

#include "core/run/game.h"

namespace frostline {

namespace {

/// An enemy that has done no harm in fewer fights may have been unlucky.
constexpr int fewestHarmlessFights = 20;
constexpr std::uint64_t idleSeeds = 10;

bool killsAnIdlePlayer(const Start& fight) {
    for (std::uint64_t seed = 1; seed <= idleSeeds; ++seed) {
        EventLog log = EventLog::silent();
        Game game = *Game::begin(fight, {seed}, log);
        while (!game.apply(EndRound{}, log)) {
        }
        if (game.state().outcome == Outcome::Death) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<std::string> Coverage::unused() const {
    std::vector<std::string> ids;
    for (const Figure& figure : report.figuresOf(Measure::Exercised)) {
        if (report.tally(figure).amount == 0) {
            ids.push_back(figure.id);
        }
    }
    return ids;
}

std::vector<Measure> coverageMeasures() {
    return {Measure::Exercised,       Measure::CommandLimitRate, Measure::PeakDamageDealt,
            Measure::PeakDamageTaken, Measure::EnemyCost,        Measure::WinRate,
            Measure::StallRate,       Measure::FloorFailureRate};
}

std::vector<std::string> unlosableFights(const std::shared_ptr<const Ruleset>& rules) {
    std::vector<std::string> ids;
    for (const EnemyRules& enemy : rules->enemies) {
        const Result<Start> fight = Start::prepare(rules, {.enemies = {enemy.id}});
        if (!enemy.isVermin() && fight && !killsAnIdlePlayer(*fight)) {
            ids.push_back(enemy.id);
        }
    }
    return ids;
}

Report onContentOf(Report report, const Ruleset& rules) {
    const std::vector<Figure> own = figuresOf(Measure::Exercised, rules);
    std::erase_if(report.figures, [&](const auto& entry) {
        return entry.first.measure == Measure::Exercised &&
               !std::ranges::binary_search(own, entry.first, std::less<>());
    });
    for (const Figure& figure : own) {
        for (Tally& tally = report.figures[figure].tally; tally.seeds < report.runs;) {
            tally.add({0, 1});
        }
    }
    return report;
}

std::span<const EnumName> namesOf(CoverageFlag::Kind) {
    static constexpr EnumName names[] = {{"command_limit"},
                                         {"peak_damage_dealt"},
                                         {"peak_damage_taken"},
                                         {"never_hurts"},
                                         {"cannot_be_lost"}};
    return names;
}

std::vector<CoverageFlag> flagsOf(const Coverage& coverage) {
    using enum CoverageFlag::Kind;
    const Report& report = coverage.report;
    std::vector<CoverageFlag> flags;
    for (const auto& [kind, measure] : {std::pair{CommandLimit, Measure::CommandLimitRate},
                                        {PeakDamageDealt, Measure::PeakDamageDealt},
                                        {PeakDamageTaken, Measure::PeakDamageTaken}}) {
        if (const Summary summary = report.summary({measure}); summary.tally.amount > 0) {
            const SeedValue worst = summary.seeds.highest.front();
            flags.push_back({kind,
                             {measure},
                             kind == CommandLimit ? summary.tally.amount
                                                  : static_cast<std::int64_t>(worst.value),
                             worst.seed});
        }
    }
    for (const std::string& id : coverage.unlosable) {
        flags.push_back({CannotBeLost, {Measure::EnemyCost, 0, id}});
    }
    for (const Figure& figure : report.figuresOf(Measure::EnemyCost)) {
        const Summary summary = report.summary(figure);
        if (summary.tally.amount == 0 && summary.tally.trials >= fewestHarmlessFights &&
            std::ranges::count(coverage.unlosable, figure.id) == 0) {
            flags.push_back(
                {NeverHurts, figure, summary.tally.trials, summary.seeds.highest.front().seed});
        }
    }
    return flags;
}

} // namespace frostline
