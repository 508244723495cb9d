#include "core/bots/bot.h"
#include "core/lab/run_cache.h"
#include "tests/bench/ratio.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_reports.h"

#include <benchmark/benchmark.h>
#include <stdexcept>

namespace frostline::bench {
namespace {

Start wholeRun(const Project& project) {
    return *Start::prepare(compile(project), {});
}

std::function<void()> runsOf(const Start& start, BotKind bot, std::uint64_t seeds) {
    return [=] { benchmark::DoNotOptimize(test::reportOn(start, {{1}, {seeds}}, bot)); };
}

/// As in the editor, which has played the saved version before the edit.
Ratio reuseRatio() {
    const SeedRange seeds{{1}, {40}};
    const Start saved = wholeRun(test::firstSample());
    const Start edited = wholeRun(test::firstSample({"enemies.yeti.attack=4"}));
    const Lab lab = Lab::playedBy(BotKind::Greedy, std::make_shared<RunCache>());
    const PairedReport reused = *lab.compare(saved, edited, seeds);
    if (reused.after != test::reportOn(edited, seeds, BotKind::Greedy) ||
        reused.after == reused.before) {
        throw std::logic_error("Reuse has changed a result, or the edit has changed none.");
    }
    return {"a comparison after editing an enemy of depth 7 / playing both versions afresh",
            [=] { benchmark::DoNotOptimize(lab.compare(saved, edited, seeds)); },
            [=] {
                runsOf(saved, BotKind::Greedy, seeds.size())();
                runsOf(edited, BotKind::Greedy, seeds.size())();
            },
            atMostTimesAsLong(0.25)};
}

std::function<void()> turnsAmong(int monsters) {
    const auto rules = test::minimalRules(
        {"zones.cellars.width=160", "zones.cellars.height=100", "zones.cellars.generator=caves",
         "zones.cellars.monsters.table.wisp=0", "player.hp=9999",
         "zones.cellars.monsters.count=" + std::to_string(monsters)});
    return [start = *Start::prepare(rules, {})] {
        EventLog log = EventLog::silent();
        Game game = *Game::begin(start, {1}, log);
        for (int turn = 0; turn < 300; ++turn) {
            game.apply(Wait{}, log);
        }
    };
}

Ratio freePagesRatio() {
    test::Assignments deck = {"player.deck={}", "battle.hand_size=8"};
    for (int page = 0; page < 16; ++page) {
        const std::string id = "free" + std::to_string(page);
        deck.insert(deck.end(), {"pages." + id + R"(={"cost": 0, "effects": "draw 2; damage 1"})",
                                 "pages." + id + ".inscription=" + std::to_string(page % 7 - 3),
                                 "player.deck." + id + "=1"});
    }
    const Start fight = *Start::prepare(test::minimalRules(deck), {.enemies = {"wisp", "wisp"}});
    return {"planner / greedy, with 16 free pages that draw each other",
            runsOf(fight, BotKind::Planner, 8), runsOf(fight, BotKind::Greedy, 8),
            atMostTimesAsLong(100)};
}

/// Here `planner` wins about 30%.
Ratio expertRatio() {
    Project hard = test::firstSample();
    for (const Project plain = hard; const auto& [id, enemy] : plain.enemies) {
        hard.enemies.edit(id).hp = enemy->intents ? enemy->hp * 18 / 10 : enemy->hp;
    }
    return {"expert's runs / greedy's, against enemies with 1.8 times the HP",
            runsOf(wholeRun(hard), BotKind::Expert, 6), runsOf(wholeRun(hard), BotKind::Greedy, 6),
            atMostTimesAsLong(100)};
}

std::vector<Ratio> ratios() {
    return {reuseRatio(),
            {"a floor and 300 turns with 1,000 monsters / with 100", turnsAmong(1000),
             turnsAmong(100), atMostTimesAsLong(12)},
            freePagesRatio(),
            expertRatio()};
}

const Group group("lab", ratios);

} // namespace
} // namespace frostline::bench
