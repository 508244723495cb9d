#include "core/bots/bot.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

std::vector<Point> cellsOf(const Floor& floor) {
    std::vector<Point> cells;
    for (const Monster& monster : floor.monsters) {
        cells.push_back(monster.cell);
    }
    return cells;
}

std::uint64_t finalHash(const Assignments& edits, std::uint64_t seed) {
    Session run(minimalRules(edits), seed);
    return playOut(run.game, BotKind::Greedy, run.log) ? stateHash(run.game) : 0;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void runIsAPureFunctionOfProjectSeedAndCommands() {
        Session first(minimalRules(), 7);
        std::vector<std::pair<Command, std::uint64_t>> steps;
        QVERIFY(playOut(first.game, BotKind::Random, first.log, [&](const Command& command) {
            steps.emplace_back(command, stateHash(first.game));
        }));

        Game second = Session(minimalRules(), 7).game;
        EventLog silent = EventLog::silent();
        for (const auto& [command, hash] : steps) {
            Game copy = second;
            QVERIFY(!copy.apply(command, silent));
            QCOMPARE(stateHash(copy), hash);
            second = copy;
        }
        QVERIFY(second.state().isOver());
    }

    void floorIsTheSameWhateverThePlayerDidBefore() {
        Session run(minimalRules({"player.hp=999"}), 5);
        for (Bot bot(BotKind::Random, {5}); run.state().depth < 3;) {
            QVERIFY(!run.apply(bot.nextCommand(PlayerView(run.game))));
        }
        const Session direct(minimalRules(), 5, {.depth = 3, .kit = Kit{{{"step", 1}}}});
        QVERIFY(run.state().floor->terrain == direct.state().floor->terrain);
        QCOMPARE(cellsOf(*run.state().floor), cellsOf(*direct.state().floor));
    }

    void editingEnemiesMovesNoWallAndNoMonster() {
        const Floor plain = *buildFloor(*minimalRules(), {3}, 2);
        const Floor edited = *buildFloor(
            *minimalRules({"enemies.wisp.hp=1", "zones.cellars.monsters.table.rat=0"}), {3}, 2);
        QVERIFY(plain.terrain == edited.terrain);
        QCOMPARE(cellsOf(plain), cellsOf(edited));
    }

    void monstersScaleWithDepthAndFollowTheirWeights() {
        const auto rules = minimalRules();
        for (const auto& [depth, count, wispPercent] :
             {std::tuple{1, 4, 25}, {2, 5, 40}, {3, 7, 57}}) {
            std::ptrdiff_t wisps = 0;
            for (std::uint64_t seed = 1; seed <= 500; ++seed) {
                const Floor floor = *buildFloor(*rules, {seed}, depth);
                QCOMPARE(std::ssize(floor.monsters), count);
                wisps += std::ranges::count(floor.monsters, *rules->enemies.find("wisp"),
                                            &Monster::enemy);
            }
            QVERIFY(std::abs(wisps / (5 * count) - wispPercent) <= 3);
        }
    }

    void floorThatFailsIsNeverPlayed() {
        Session run(minimalRules({"zones.cellars.width=16", "zones.cellars.height=16",
                                  "zones.cellars.monsters.count={\"1\": 0, \"2\": 900}"}),
                    1);
        const Result<Outcome> outcome = playOut(run.game, BotKind::Greedy, run.log);
        QCOMPARE(outcome.problem().path.toString(), "zones.cellars.monsters.count");
        QCOMPARE(run.apply(Descend{}), Refusal::FloorFailed);
        QCOMPARE(run.state().depth, 1);
    }

    void lastStairsWinAndWavesCountBattles() {
        Session run(minimalRules({"player.hp=999"}), 2);
        QCOMPARE(run.apply(Descend{}), Refusal::NotOnStairs);
        QCOMPARE(*playOut(run.game, BotKind::Greedy, run.log), Outcome::Victory);
        int battles = 0;
        for (const LoggedEvent& logged : run.log.take()) {
            if (std::holds_alternative<event::BattleStarted>(logged.event)) {
                QCOMPARE(logged.moment.wave, ++battles);
            }
        }
        QVERIFY(battles > 1);
        QCOMPARE(run.game.score(), 300 + 10 * battles + 1000);
    }

    void theScoresPointsAreFields() {
        Session run(minimalRules({"player.hp=999",
                                  R"(score={"per_depth": 7, "per_battle": 1000, "victory": 50})"}),
                    2);
        QCOMPARE(run.game.score(), 7);
        QCOMPARE(*playOut(run.game, BotKind::Greedy, run.log), Outcome::Victory);
        QCOMPARE(run.game.score(), 21 + 1000 * run.state().battlesWon + 50);
    }

    void sightReachesEightCellsByDefault() { QCOMPARE(Zone().sight.at(1), 8); }

    void deathEndsTheRunAndNamesTheKiller() {
        Session run(minimalRules({"zones.cellars.monsters.table={\"rat\": 1}",
                                  "zones.cellars.monsters.count=40"}),
                    1, {.hp = 1});
        QCOMPARE(*playOut(run.game, BotKind::Greedy, run.log), Outcome::Death);
        QCOMPARE(run.take<event::RunEnded>().back().killer,
                 Killer(*run.game.rules().enemies.find("rat")));
        QCOMPARE(run.apply(Wait{}), Refusal::RunOver);
    }

    void boardAndIceLastFromBattleToBattle() {
        Session run(minimalRules({"player.hp=999", "ice.spawn_chance=1", "ice.min_wave=1"}), 2);
        std::optional<Board> left;
        int icyReturns = 0;
        QVERIFY(playOut(run.game, BotKind::Random, run.log, [&](const Command&) {
            const Board& board = run.state().hero.board;
            if (left && run.state().battle) {
                QVERIFY(board.gems().cells() == left->gems().cells() &&
                        board.ice().cells() == left->ice().cells());
                icyReturns += board.ice().cellCount() > 0 ? 1 : 0;
            }
            left = run.state().battle ? std::nullopt : std::optional(board);
        }));
        QVERIFY(icyReturns > 0);
    }

    void startOptionsApply() {
        const Session run(minimalRules(), 1,
                          {.depth = 3, .kit = Kit{{{"step", 2}}}, .hp = 9, .icedCells = {{1, 2}}});
        QCOMPARE(run.state().wave, 3);
        QCOMPARE(run.state().deck.size(), 2U);
        QCOMPARE(run.state().hero.actor.hp, 9);
        QCOMPARE(run.state().hero.actor.maxHp, 60);
        QCOMPARE(run.state().hero.board.ice().cells(), maskOf({1, 2}));
    }

    void hashIgnoresWhatTheRunNeverTouches() {
        const std::uint64_t plain = finalHash({}, 4);
        QCOMPARE(finalHash({"pages.aaa={}", "enemies.aaa={}", "enemies.wisp.name=Other",
                            "ice.alpha=0.1", "enemies.wisp.intents.pool.aaa={\"weight\": 0}"},
                           4),
                 plain);
        QVERIFY(finalHash({"player.hp=61"}, 4) != plain);
    }

    void botsFinishWholeRunsOnEveryGenerator() {
        std::vector rulesets = {compile(sampleProject())};
        for (const std::string generator : {"rooms", "bsp", "caves", "walk"}) {
            rulesets.push_back(minimalRules({"zones.cellars.generator=" + generator,
                                             "zones.cellars.locks={\"1\": 0, \"3\": 4}",
                                             "zones.cellars.sight={\"1\": 8, \"3\": 1}"}));
        }
        for (const auto& rules : rulesets) {
            QVERIFY(rules->problems().empty());
            for (std::uint64_t seed = 1; seed <= 30; ++seed) {
                Session run(rules, seed);
                EventLog silent = EventLog::silent();
                const Outcome outcome = *playOut(run.game, static_cast<BotKind>(seed % 3), silent);
                QVERIFY(outcome == Outcome::Victory || outcome == Outcome::Death);
            }
        }
    }
};

FROSTLINE_TEST(GameTest)
#include "game_test.moc"
