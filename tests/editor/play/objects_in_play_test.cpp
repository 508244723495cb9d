#include "tests/editor/play/play_driver.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Assignments trapAndLever(const std::vector<std::string>& rows) {
    return drawnFloor(
        rows,
        {R"(objects={"spikes": {"trigger": "step", "hidden": true, "effects": "damage 5"}, "lever": {"once": true, "opens": "A"}})",
         R"(levels.drawn.objects={"2,0": {"object": "spikes"}, "4,0": {"object": "lever"}})"});
}

} // namespace

class ObjectsInPlayTest : public QObject {
    Q_OBJECT

private slots:
    void travelGoesRoundATrapAndAClickUsesALever() {
        PlayDriver play(trapAndLever({"<....A>", ".....##"}));
        play.click({4, 0});
        play.settle();
        QVERIFY(play.floor().player == (Point{4, 0}) && play.state().hero.actor.hp == 60);
        play.clickButton("objects");
        play.settle();
        QCOMPARE(play.lastLogLine(), "A lock A springs open.");
    }

    void travelStopsBeforeATrapThatIsInTheWay() {
        PlayDriver play(trapAndLever({"<....A>"}));
        play.click({4, 0});
        play.settle();
        QCOMPARE(play.lastLogLine(), "You stop: Spikes is in the way.");
        play.click({3, 0});
        play.settle();
        play.click({4, 0});
        play.settle();
        play.press(Qt::Key_Return);
        play.settle();
        QVERIFY(play.floor().objects[1].isSpent && play.state().hero.actor.hp == 55);
    }
};

FROSTLINE_TEST(ObjectsInPlayTest)
#include "objects_in_play_test.moc"
