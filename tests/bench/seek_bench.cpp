#include "core/bots/bot.h"
#include "core/replay/playback.h"
#include "core/replay/recording.h"
#include "tests/bench/ratio.h"
#include "tests/support/test_projects.h"

#include <benchmark/benchmark.h>
#include <chrono>

namespace frostline::bench {
namespace {

constexpr int runLength = 20'000;

/// A bot's run through a very deep dungeon with loot to search for, kept alive by cheating.
Replay longRun() {
    const auto rules = test::minimalRules(
        {"zones.cellars.last_depth=100", R"(items.tonic={"kind": "potion", "effects": "heal 5"})",
         R"(zones.cellars.loot={"count": 3, "table": {"tonic": 1}})"});
    const Start start = *Start::prepare(rules, {.hp = maxAmount});
    EventLog log = EventLog::silent();
    Game game = *Game::begin(start, {1}, log);
    Recording recording(start, game);
    Bot bot(BotKind::Greedy, {1});
    while (game.state().commands < runLength) {
        const bool isLow = game.state().hero.actor.hp < maxAmount / 2;
        const Command command = isLow ? Cheat{CheatKind::Heal} : bot.nextCommand(PlayerView(game));
        if (game.apply(command, log)) {
            throw std::logic_error("The benchmark's run ended early.");
        }
        recording.addCommand(command, game);
    }
    return recording.replay();
}

/// The best of a few tries each, so that a hiccup of the machine does not choose.
int slowestPosition(const Playback& playback) {
    using Clock = std::chrono::steady_clock;
    std::vector<Clock::duration> times(playback.length() + 1, Clock::duration::max());
    for (int attempt = 0; attempt < 3; ++attempt) {
        for (int position = 0; position <= playback.length(); ++position) {
            const Clock::time_point before = Clock::now();
            benchmark::DoNotOptimize(playback.gameAt(position));
            times[position] = std::min(times[position], Clock::now() - before);
        }
    }
    return static_cast<int>(std::ranges::max_element(times) - times.begin());
}

/// At its very fastest: with no hashes and no events.
void playThrough(const Replay& replay) {
    EventLog log = EventLog::silent();
    Game game = *Game::begin(replay.start, replay.seed, log);
    for (const RecordedCommand& recorded : replay.commands) {
        game.apply(recorded.command, log);
    }
    benchmark::DoNotOptimize(game);
}

std::vector<Ratio> ratios() {
    const auto playback = std::make_shared<const Playback>(*Playback::load(longRun()));
    return {{"the slowest seek in 20,000 commands / replaying them all",
             [playback, position = slowestPosition(*playback)] {
                 benchmark::DoNotOptimize(playback->gameAt(position));
             },
             [playback] { playThrough(playback->replay()); }, atLeastTimesAsFast(20)}};
}

const Group group("seek", ratios);

} // namespace
} // namespace frostline::bench
