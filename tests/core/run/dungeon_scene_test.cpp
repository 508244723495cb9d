#include "core/run/dungeon_scene.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class DungeonSceneTest : public QObject {
    Q_OBJECT

private slots:
    void wallsChasmsAndCornersBlock() {
        const Drawn run("#~.\n.<.\nA..");
        for (const Direction step :
             {Direction::North, Direction::NorthWest, Direction::NorthEast}) {
            QCOMPARE(refusalOfMove(run.floor(), step), Refusal::Blocked);
        }
        QCOMPARE(refusalOfMove(run.floor(), Direction::SouthWest), Refusal::Locked);
        QVERIFY(!refusalOfMove(run.floor(), Direction::SouthEast));
        QCOMPARE(refusalOfMove(Drawn("<A\n..").floor(), Direction::SouthEast), Refusal::Blocked);
    }

    void doorBlocksSightUntilEnteredAndSeenCellsAreRemembered() {
        Drawn run("<+..........");
        QVERIFY(!run.floor().seen.test({2, 0}));
        for (int step = 0; step < 10; ++step) {
            run.turn(Direction::East);
        }
        QCOMPARE(run.floor().terrain.at({1, 0}), Tile::OpenDoor);
        QVERIFY(run.floor().visible.test({2, 0}));
        QVERIFY(!run.floor().visible.test({1, 0}) && run.floor().seen.test({1, 0}));
    }

    void keyOpensEveryLockOfItsLetter() {
        Drawn run("<aAAB");
        for (int step = 0; step < 3; ++step) {
            QVERIFY(!refusalOfMove(run.floor(), Direction::East));
            run.turn(Direction::East);
        }
        QCOMPARE(refusalOfMove(run.floor(), Direction::East), Refusal::Locked);
    }

    void bumpDealsAttackLessDefenceButAtLeastOne() {
        Drawn run("<r", {"enemies.rat.defence=1", "player.defence=50"});
        QVERIFY(run.turn(Direction::East).empty());
        QCOMPARE(run.monster().actor.hp, 3);
        QCOMPARE(run.state.hero.actor.hp, 59);
        QCOMPARE(run.floor().player, Point({0, 0}));
    }

    void monsterCannotBumpRoundACorner() {
        Drawn run("<#\n.r");
        run.turn();
        QCOMPARE(run.state.hero.actor.hp, 60);
        QCOMPARE(run.monster().cell, Point({0, 1}));
    }

    void monsterApproachesOnlyOnceItSeesThePlayer() {
        Drawn run("<.+..r");
        run.turn(Direction::East);
        QCOMPARE(run.monster().cell, Point({5, 0}));
        run.turn(Direction::East);
        QCOMPARE(run.monster().cell, Point({4, 0}));
    }

    void wandererOpensDoorsButNeverLocksAndLeavesKeys() {
        Drawn run("<A.a+r", {"enemies.rat.roaming.mode=wander"});
        for (int turn = 0; turn < 300; ++turn) {
            run.turn();
        }
        QCOMPARE(run.floor().terrain.rows().front(), "<A.a'.");
    }

    void hurtMonsterFleesUntilCornered() {
        Drawn run("<r.", {"enemies.rat.roaming.flee_below=0.5"});
        run.turn(Direction::East);
        QCOMPARE(run.monster().cell, Point({2, 0}));
        run.turn(Direction::East);
        QCOMPARE(run.state.hero.actor.hp, 59);
    }

    void nearestEnemiesInSightJoinUpToThree() {
        QCOMPARE(Drawn("w..<w.w\n..rw...").turn(Direction::East), (std::vector{1, 4, 0}));
        QCOMPARE(Drawn("w...<w\n####+#\n####w#").turn(Direction::East), (std::vector{1}));
    }

    void howFarEnemiesJoinFromIsAField() {
        QCOMPARE(Drawn("w...<w").turn(Direction::East), (std::vector{1}));
        QCOMPARE(Drawn("w...<w", {"battle.join_steps=4"}).turn(Direction::East),
                 (std::vector{1, 0}));
        QCOMPARE(Drawn("w<w", {"battle.join_steps=0"}).turn(Direction::East), (std::vector{1}));
    }

    void eitherSidesBumpOpensABattleIfBothSurvive() {
        QCOMPARE(Drawn("<w").turn(), (std::vector{0}));
        QVERIFY(Drawn("<w", {"enemies.wisp.hp=3"}).turn(Direction::East).empty());
        QVERIFY(Drawn("<w", {"player.hp=2"}).turn().empty());
    }
};

FROSTLINE_TEST(DungeonSceneTest)
#include "dungeon_scene_test.moc"
