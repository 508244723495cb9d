#include "core/lab/replays/habits.h"
#include "core/replay/verification.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Walks walksOf(const Replay& replay, bool keepsSeed = false) {
    WalkKeeper keeper(replay.start, 4, keepsSeed);
    EventLog log = EventLog::silent();
    static_cast<void>(verify(replay, log, [&](const Game& game) {
        keeper.read(game);
        return true;
    }));
    return keeper.walks();
}

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

private slots:
    void stepsBackAndDeathsAreCountedByCell() {
        const auto rules =
            minimalRules(drawnFloor({"#######", "#<...>#", "#######"},
                                    {R"(hunger={"food": 3, "starve_every": 1})", "player.hp=1"}));
        const Start start = *Start::prepare(rules, {});
        EventLog log = EventLog::silent();
        Game game = *Game::begin(start, {1}, log);
        WalkKeeper keeper(start, 4, false);
        keeper.read(game);
        for (const Direction step : {Direction::East, Direction::East, Direction::West}) {
            game.apply(Move{step}, log);
            keeper.read(game);
        }
        while (!game.state().isOver() && game.state().commands < 100) {
            game.apply(Wait{}, log);
            keeper.read(game);
        }
        Walks twice = keeper.walks();
        addWalks(twice, keeper.walks());
        const PlaceWalks& level = twice.begin()->second;
        QCOMPARE(level.runs, 2);
        QCOMPARE(level.printsOf(Footprint::Walked).at({2, 1}).count, 4);
        QCOMPARE(level.printsOf(Footprint::Backtracked).size(), 1U);
        QCOMPARE(level.printsOf(Footprint::Backtracked).at({2, 1}).first.position, 3);
        QCOMPARE(level.printsOf(Footprint::Died).at({2, 1}).count, 2);
    }

    void aVaultIsWalkedAsItIsDrawnHoweverItWasTurned() {
        const auto rules = compile(withAssignments(firstSample(), floorInventions()));
        Walks all;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            addWalks(all, walksOf(botReplay(rules, seed, {}, 400)));
        }
        const PlaceWalks& vault = all.at({"gauntlet"});
        QVERIFY(vault.runs >= 4 && vault.printsOf(Footprint::Walked).size() >= 8);
        for (const auto& [cell, prints] : vault.printsOf(Footprint::Walked)) {
            QVERIFY(vault.terrain.at(cell) != Tile::Wall);
        }
    }

    void aGeneratedFloorIsKeptOnlyIfAsked() {
        const Replay replay = botReplay(minimalRules(), 3, {}, 30);
        QVERIFY(walksOf(replay).empty());
        QCOMPARE(walksOf(replay, true).at({{}, 3, 1}).runs, 1);
    }

    void timesAreOfWhatPeopleDecided() {
        Replay replay = botReplay(minimalRules(), 3, {}, 30);
        QVERIFY(timingsOf(replay, 0).empty());
        for (int index = 0; index < 5; ++index) {
            replay.commands[index] = {.command = Wait{}, .milliseconds = 1000 * (index + 1)};
        }
        Timings sum = timingsOf(replay, 0);
        addTimings(sum, timingsOf(replay, 1));
        const DecisionTimes& steps = sum.at(DecisionKind::Step);
        QCOMPARE(steps.count, 10);
        QCOMPARE(steps.percentile(50), 30);
        QCOMPARE(steps.percentile(90), 50);
        QCOMPARE(steps.slowest[1].moment.run, 1);
        QCOMPARE(steps.slowest[1].moment.position, 4);
    }
};

FROSTLINE_TEST(HabitsTest)
#include "habits_test.moc"
