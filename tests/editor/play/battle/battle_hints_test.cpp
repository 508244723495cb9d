#include "editor/play/battle/battle_stage.h"
#include "tests/editor/play/battle/battle_places.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QGraphicsView>
#include <QSettings>
#include <QTest>

using namespace frostline;

namespace {

/// A fight in which the second page crosses the seat, and nothing freezes unless it is asked to.
struct Lesson {
    explicit Lesson(const std::string& intent = "damage 1")
        : session(test::wispFight({R"(pages.on={"cost": 0, "inscription": 2})",
                                   R"(player.deck={"on": 2})", "enemies.wisp.hp=500",
                                   R"(enemies.wisp.seat={"type": "fixed", "position": 8})",
                                   "enemies.wisp.intents.pool.jab.effects=" + intent,
                                   "enemies.wisp.intents.pool.lash.effects=" + intent,
                                   "enemies.wisp.intents.pool.smash.effects=" + intent})),
          view(&stage) {
        view.resize(1020, 640);
        view.show();
        stage.showState(session.game);
    }

    bool play(const Command& command) {
        const bool isAccepted = !session.apply(command);
        stage.showState(session.game);
        return isAccepted;
    }

    bool swap() {
        for (int index = 0; index < 64; ++index) {
            const Point cell = cellOfIndex(index);
            if (play(Swap{cell, cell + Point{1, 0}}) || play(Swap{cell, cell + Point{0, 1}})) {
                return true;
            }
        }
        return false;
    }

    bool playAPage() { return play(PlayPage{session.battle().piles.hand.front()}); }
    const HintItem& hint() const { return *stage.parts().hint; }
    QString title() const { return hint().face() ? hint().face()->title : QString(); }
    bool pointsAt(QPointF place) const { return hint().face()->subjects.front().contains(place); }
    void click(QPointF place) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.mapFromScene(place));
    }

    test::Session session;
    BattleStage stage;
    QGraphicsView view;
};

} // namespace

class BattleHintsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().remove("play"); }

    void eachGivesWayToTheDeedAndThenTheyAreOver() {
        Lesson lesson;
        QVERIFY(!lesson.play(Swap{{0, 0}, {5, 5}}));
        QCOMPARE(lesson.title(), "Swap gems for ink");
        QVERIFY(lesson.pointsAt(test::cellCentre(lesson.stage, {3, 3})));
        QVERIFY(lesson.swap());
        QCOMPARE(lesson.title(), "Spend ink on pages");
        QVERIFY(lesson.pointsAt(test::cardCentre(lesson.stage, 0)));
        QVERIFY(lesson.playAPage());
        QCOMPARE(lesson.title(), "Cross the enemy's seat");
        QVERIFY(lesson.playAPage());
        QCOMPARE(lesson.title(), "End the round");
        QVERIFY2(!Lesson().title().isEmpty(), "Until they are finished, a new run has them too.");
        QVERIFY(lesson.play(EndRound{}));
        QCOMPARE(lesson.title(), "");
        QCOMPARE(Lesson().title(), "");
    }

    void aKeyDismissesThemForGoodAndBringsThemBack() {
        Lesson first;
        QTest::keyClick(&first.view, Qt::Key_H);
        QCOMPARE(first.title(), "");
        Lesson second;
        QCOMPARE(second.title(), "");
        QTest::keyClick(&second.view, Qt::Key_H);
        QCOMPARE(second.title(), "Swap gems for ink");
    }

    void onlyTheButtonTakesTheMouse() {
        Lesson lesson;
        QVERIFY(lesson.swap());
        int chosen = 0;
        connect(&lesson.stage, &Stage::commandChosen, [&] { ++chosen; });
        lesson.click(test::cellCentre(lesson.stage, {2, 6}));
        lesson.click(test::cellCentre(lesson.stage, {3, 6}));
        QCOMPARE(chosen, 1);
        lesson.click(lesson.hint().button().mapToScene(lesson.hint().button().rect().center()));
        QCOMPARE(lesson.title(), "");
        QCOMPARE(Lesson().title(), "");
    }

    void iceIsExplainedOnce() {
        Lesson lesson("freeze 1");
        QVERIFY(lesson.play(EndRound{}));
        QCOMPARE(lesson.title(), "Ice");
        const Point cell = lesson.session.state().hero.board.ice().patches().back().cell();
        QVERIFY(lesson.pointsAt(test::cellCentre(lesson.stage, cell)));
        QVERIFY(lesson.play(EndRound{}));
        QCOMPARE(lesson.title(), "Swap gems for ink");
    }
};

FROSTLINE_TEST(BattleHintsTest)
#include "battle_hints_test.moc"
