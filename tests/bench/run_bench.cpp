#include "core/lab/run_trace.h"
#include "tests/bench/ratio.h"
#include "tests/bench/yardsticks.h"
#include "tests/support/test_projects.h"

#include <benchmark/benchmark.h>
#include <set>
#include <stdexcept>

namespace frostline::bench {
namespace {

/// Each call of a job plays all of them, so that it does just the work that was budgeted.
constexpr std::uint64_t seeds = 32;

/// What a run has done that its budget allows for.
class Work {
public:
    void countCommand(bool wasInDungeon) { dungeonCommands_ += wasInDungeon ? 1 : 0; }

    /// An enemy is fought if it is in a battle, or is vermin in a bump.
    void countEvents(EventLog& log, const Ruleset& rules) {
        for (const auto& [moment, what] : log.take()) {
            if (std::holds_alternative<event::FloorEntered>(what)) {
                ++floors_;
            } else if (const auto* battle = std::get_if<event::BattleStarted>(&what)) {
                foes_ += battle->enemies.size();
            } else if (const auto* bump = std::get_if<event::Bumped>(&what)) {
                const Who& monster = bump->attacker.isPlayer() ? bump->defender : bump->attacker;
                if (rules.enemies[*monster.enemy].isVermin()) {
                    vermin_.emplace(moment.depth, monster.number);
                }
            }
        }
    }

    double budgetInFloodFills() const {
        return 6.0 * floors_ + 3.0 * static_cast<double>(foes_ + vermin_.size()) +
               0.1 * dungeonCommands_;
    }

private:
    int floors_ = 0;
    int dungeonCommands_ = 0;
    std::size_t foes_ = 0;
    /// By depth and number.
    std::set<std::pair<int, int>> vermin_;
};

double budgetOf(const Start& start, Seed seed) {
    EventLog log;
    Game game = *Game::begin(start, seed, log);
    Work work;
    bool isInDungeon = !game.state().battle;
    const Result<Outcome> outcome = playOut(game, BotKind::Greedy, log, [&](const Command&) {
        work.countCommand(std::exchange(isInDungeon, !game.state().battle));
    });
    if (!outcome) {
        throw std::logic_error("A floor could not be generated.");
    }
    work.countEvents(log, game.rules());
    return work.budgetInFloodFills();
}

Ratio runRatio(const std::string& name, const Project& project) {
    const Start start = *Start::prepare(compile(project), {});
    double budget = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        budget += budgetOf(start, {seed});
    }
    const auto observeAll = [start] {
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            benchmark::DoNotOptimize(figuresIn(observeRun(start, {seed}, BotKind::Greedy)));
        }
    };
    return {std::to_string(seeds) + " greedy runs of " + name + " / a flood fill of a cave",
            observeAll, caveFloodFill(), atMostTimesAsLong(budget)};
}

std::vector<Ratio> ratios() {
    return {runRatio("the minimal project", test::minimalProject()),
            runRatio("release 1's sample", test::firstSample())};
}

const Group group("run", ratios);

} // namespace
} // namespace frostline::bench
