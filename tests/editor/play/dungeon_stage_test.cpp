#include "core/run/state_description.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/test_registry.h"

#include <QLabel>
#include <QTest>

using namespace frostline;
using test::PlayDriver;

namespace {

test::Assignments emptyFloor() {
    return {"zones.cellars.monsters.count=0", "zones.cellars.width=40", "zones.cellars.height=24"};
}

test::Assignments ratsOnly() {
    return {"zones.cellars.monsters.table.wisp=0", "zones.cellars.monsters.count=12",
            "enemies.rat.roaming.mode=guard"};
}

std::vector<Point> monstersInView(const Floor& floor) {
    std::vector<Point> cells;
    for (const Monster& monster : floor.monsters) {
        if (floor.visible.test(monster.cell)) {
            cells.push_back(monster.cell);
        }
    }
    return cells;
}

Point furthestInView(const Floor& floor) {
    return std::ranges::max((floor.visible & floor.terrain.passable()).cells(), {},
                            [&](Point cell) { return squaredDistance(cell, floor.player); });
}

} // namespace

class DungeonStageTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfSteppingAgrees() {
        const PlayDriver play(emptyFloor());
        test::Session bare(play.rules, 1);
        const std::array digits = {Qt::Key_8, Qt::Key_6, Qt::Key_2, Qt::Key_4,
                                   Qt::Key_9, Qt::Key_3, Qt::Key_1, Qt::Key_7};
        const std::array arrows = {Qt::Key_Up,     Qt::Key_Right,    Qt::Key_Down, Qt::Key_Left,
                                   Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_End,  Qt::Key_Home};
        for (int way = 0; way < 3; ++way) {
            for (std::size_t index = 0; index < allDirections.size(); ++index) {
                const std::array keys = {PlayDriver::keyFor(allDirections[index]), digits[index],
                                         arrows[index]};
                play.press(keys[way], way == 1 ? Qt::KeypadModifier : Qt::NoModifier);
                bare.apply(Move{allDirections[index]});
                QCOMPARE(stateHash(play.game()), stateHash(bare.game));
            }
        }
        QVERIFY(play.state().commands >= 12);
    }

    void aRefusalShowsItsSentenceOnce() {
        const PlayDriver play(emptyFloor());
        for (int step = 0; step < 30; ++step) {
            play.press(Qt::Key_Up);
        }
        QCOMPARE(play.log().count("The way is blocked."), 1);
    }

    void theMouseAloneFetchesKeysAndGoesDown() {
        test::Assignments locked = emptyFloor();
        locked.emplace_back("zones.cellars.locks=1");
        const PlayDriver play(locked);
        const Point goal = furthestInView(play.floor());
        play.click(goal);
        play.settle();
        QCOMPARE(play.floor().player, goal);
        const int before = play.state().commands;
        play.click(goal);
        play.clickButton("wait");
        QCOMPARE(play.state().commands, before + 2);

        for (int time = 0; time < 2; ++time) {
            play.clickButton("explore");
            play.settle();
        }
        QVERIFY(play.log().contains("You stop: you have found the stairs."));
        QVERIFY(play.lastLogLine().startsWith("There is nothing left to explore."));
        QVERIFY(!play.floor().terrain.walkable().without(play.floor().seen).any());
        QVERIFY(play.view.findChild<QLabel*>("key_a")->isVisible());

        play.clickButton("stairs");
        play.settle();
        QCOMPARE(play.state().depth, 1);
        play.click(play.floor().stairs);
        QCOMPARE(play.label("depth"), "Depth 2 of 3");
        QVERIFY(!play.view.findChild<QLabel*>("key_a")->isVisible());
    }

    void travelStopsAtDangerAndThenGoesOneStepAtATime() {
        const PlayDriver play(ratsOnly());
        play.press(Qt::Key_O);
        play.settle();
        QCOMPARE(play.lastLogLine(), "You stop: Rat is in view.");
        const int before = play.state().commands;
        play.press(Qt::Key_O);
        play.settle();
        QCOMPARE(play.state().commands, before + 1);
        QVERIFY(!monstersInView(play.floor()).empty());
        play.click(furthestInView(play.floor()));
        play.settle();
        QCOMPARE(play.state().commands, before + 2);
    }

    void aKeyOnlyEndsAutoTravel() {
        const PlayDriver play(emptyFloor());
        play.press(Qt::Key_O);
        QVERIFY(play.view.isBusy());
        play.press(Qt::Key_Period);
        QVERIFY(!play.view.isBusy());
        QCOMPARE(play.state().commands, 1);
    }

    void stepsHoldNothingUpAndOnlyWhatIsSeenIsDrawn() {
        PlayDriver play(ratsOnly(), 1, AnimationSpeed::Normal);
        int steps = 0;
        play.playUntil([&](const std::vector<LoggedEvent>& events) {
            [&] {
                QCOMPARE(play.dungeon().scenery().map().picture().figures.size(),
                         monstersInView(play.floor()).size() + 1);
            }();
            ++steps;
            return !test::Session::eventsOf<event::Bumped>(events).empty();
        });
        QVERIFY(steps > 1);
        play.start({});
        play.press(Qt::Key_Period);
        QVERIFY(!play.view.isBusy());
    }

    void hoveringAndLookingTellWhatIsSeenAndChangeNothing() {
        const PlayDriver play(ratsOnly());
        play.press(Qt::Key_O);
        play.settle();
        const std::uint64_t hash = stateHash(play.game());
        for (const Monster& monster : play.floor().monsters) {
            if (squaredDistance(monster.cell, play.floor().player) <= 64) {
                play.hover(monster.cell);
                QCOMPARE(play.dungeon().inspection().startsWith("Rat\nHP 5 / 5"),
                         play.floor().visible.test(monster.cell));
            }
        }
        play.press(Qt::Key_X);
        QVERIFY(play.dungeon().inspection().startsWith("You\n"));
        play.press(Qt::Key_Tab);
        QVERIFY(play.dungeon().inspection().startsWith("Rat\n"));
        for (int step = 0; step < 60; ++step) {
            play.press(Qt::Key_Up);
        }
        QCOMPARE(play.dungeon().inspection(), "");
        play.press(Qt::Key_Escape);
        QCOMPARE(stateHash(play.game()), hash);
    }
};

FROSTLINE_TEST(DungeonStageTest)
#include "dungeon_stage_test.moc"
