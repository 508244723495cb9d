#include "core/run/state_description.h"
#include "editor/forms/controls.h"
#include "editor/play/battle/battle_stage.h"
#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/stage_view.h"
#include "editor/screens/replays/event_model.h"
#include "editor/screens/replays/replays_screen.h"
#include "tests/editor/play/battle/battle_places.h"
#include "tests/editor/screens/replays/replays_driver.h"
#include "tests/support/test_registry.h"
#include "widgets/timeline.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QProgressBar>
#include <QSettings>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

using namespace frostline;
using test::ReplaysDriver;
using test::sampleReplay;

class ReplayViewerTest : public QObject {
    Q_OBJECT

    static QTreeWidgetItem* field(const ReplaysDriver& editor, const QString& path) {
        for (QTreeWidgetItemIterator item(editor.shown<QTreeWidget>()); *item != nullptr; ++item) {
            if ((*item)->toolTip(0) == plainToolTip(path)) {
                return *item;
            }
        }
        return nullptr;
    }

    static void goToCommand(ReplaysDriver& editor, int position) {
        editor.press(Qt::CTRL | Qt::Key_G);
        editor.type(QString::number(position));
        editor.press(Qt::Key_Return);
    }

private slots:
    void keysSeekBothWays() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        const Playback& playback = editor.playhead().playback();
        const int length = sampleReplay().length();
        const std::pair<QKeyCombination, int> steps[] = {
            {Qt::Key_Left, 0},
            {Qt::Key_Right, 1},
            {Qt::SHIFT | Qt::Key_Right, 11},
            {Qt::Key_End, length},
            {Qt::Key_Right, length},
            {Qt::Key_Left, length - 1},
            {Qt::Key_Home, 0},
            {Qt::Key_B, playback.battles()[0].first},
            {Qt::Key_B, playback.battles()[1].first},
            {Qt::SHIFT | Qt::Key_B, playback.battles()[0].first},
            {Qt::Key_Home, 0},
            {Qt::Key_F, playback.floors()[1].first}};
        for (const auto& [keys, position] : steps) {
            editor.press(keys);
            QCOMPARE(editor.position(), position);
            QVERIFY(editor.shows(position));
        }
        QVERIFY(editor.said("facts").contains("Depth 2"));
        goToCommand(editor, 37);
        editor.press(Qt::Key_Left);
        QVERIFY(editor.shows(36));
        QCOMPARE(editor.shown<QProgressBar>("hp")->value(),
                 playback.gameAt(36).state().hero.actor.hp);
    }

    void theTimelineSeeksByClickAndDrag() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        auto* timeline = editor.shown<Timeline>();
        const int length = sampleReplay().length();
        QTest::mousePress(timeline, Qt::LeftButton, {}, {qRound(timeline->xOf(length / 2)), 20});
        QVERIFY(qAbs(editor.position() - length / 2) <= 1);
        QVERIFY(editor.shows(editor.position()));
        QTest::mouseMove(timeline, {timeline->width() - 1, 20});
        QVERIFY(editor.shows(length));
        QTest::mouseMove(timeline, {1, 20});
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, {1, 20});
        QVERIFY(editor.shows(0));
    }

    void playingAnimatesIntoABattleAndPauses() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        const int battle = editor.playhead().playback().battles()[0].first;
        goToCommand(editor, battle - 1);
        for (int step = 0; step < 3; ++step) {
            editor.press(Qt::Key_BracketRight);
        }
        editor.press(Qt::Key_Space);
        QVERIFY(editor.playhead().player().isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(editor.position() > battle + 1, 30'000);
        editor.press(Qt::CTRL | Qt::Key_1);
        QVERIFY(!editor.playhead().isPlaying());
        QVERIFY(editor.shows(editor.position()));
    }

    /// Each step cuts the last one's animation short.
    void everyCommandCanBeAnimatedAndCutShort() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        editor.press(Qt::Key_R);
        for (int position = 1; position <= sampleReplay().length(); ++position) {
            editor.press(Qt::Key_Right);
            QVERIFY(editor.shows(position));
        }
        for (const ReplayEntry& entry : editor.playhead().replay()->entries()) {
            QVERIFY(!entry.message.text.isEmpty());
        }
    }

    void theStagesTakeNoInputAndGiveNoHints() {
        QSettings().clear();
        ReplaysDriver editor;
        editor.open(sampleReplay());
        editor.press(Qt::Key_B);
        auto* view = editor.shown<StageView>();
        auto* battle = qobject_cast<BattleStage*>(view->scene());
        QVERIFY(battle != nullptr);
        const QSignalSpy commands(battle, &Stage::commandChosen);
        editor.press(Qt::Key_E);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->mapFromScene(test::endRoundCentre(*battle)));
        QCOMPARE(commands.count(), 0);
        QVERIFY(!battle->parts().hint->isVisible());
    }

    void revealAllShowsTheFloorAndChangesNoState() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        const auto* dungeon = qobject_cast<DungeonStage*>(editor.shown<StageView>()->scene());
        const MapPicture& picture = dungeon->scenery().map().picture();
        const Floor floor = *editor.playhead().game().state().floor;
        const std::size_t inSight = picture.figures.size();
        QCOMPARE(picture.lightingAt(floor.stairs), Lighting::Hidden);

        editor.press(Qt::Key_R);
        QCOMPARE(picture.lightingAt(floor.stairs), Lighting::Lit);
        QCOMPARE(picture.figures.size(),
                 floor.monsters.size() + floor.items.size() + floor.objects.size() + 1);
        QVERIFY(dungeon->sceneRect().contains(dungeon->scenery().squareOf(floor.stairs)));
        QVERIFY(editor.shows(0));
        editor.press(Qt::Key_R);
        QCOMPARE(picture.figures.size(), inSight);
    }

    void theEventListFiltersJumpsAndFollows() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        const auto& battles = editor.playhead().playback().battles();
        auto* table = editor.shown<QTableView>();
        const auto* rows = qobject_cast<EventModel*>(table->model());
        editor.press(Qt::Key_End);
        QCOMPARE(rows->positionOf(table->currentIndex().row()), sampleReplay().length());

        editor.press(Qt::CTRL | Qt::Key_F);
        editor.type("a BATTLE opens");
        QCOMPARE(rows->rowCount(), std::ssize(battles));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(rows->index(1, 1)).center());
        QVERIFY(editor.shows(battles[1].first));
        editor.press(Qt::Key_Up);
        QVERIFY(editor.shows(battles[0].first));

        editor.press(Qt::CTRL | Qt::Key_F);
        editor.press(Qt::Key_Backspace);
        table->parentWidget()->findChild<QComboBox*>()->setCurrentText("Commands");
        QCOMPARE(rows->rowCount(), sampleReplay().length());
    }

    void theLastEventComesIntoViewThoughSentencesWrap() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        auto* table = editor.shown<QTableView>();
        table->setFixedWidth(130);
        QCoreApplication::processEvents();
        editor.press(Qt::Key_End);
        QCoreApplication::processEvents();
        QVERIFY(table->visualRect(table->currentIndex()).bottom() < table->viewport()->height());
    }

    void theInspectorShowsWhatChangedAndKeepsItsBranches() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        editor.press(Qt::Key_2);
        editor.press(Qt::Key_B);
        const int battle = editor.position();
        field(editor, "battle")->setExpanded(true);
        editor.press(Qt::Key_Home);
        QVERIFY(field(editor, "battle") == nullptr);
        goToCommand(editor, battle);
        QVERIFY(field(editor, "battle")->isExpanded());

        const Point start = editor.playhead().playback().gameAt(0).state().floor->player;
        goToCommand(editor, 1);
        const Point cell = editor.playhead().game().state().floor->player;
        QCOMPARE(field(editor, "floor.player")->text(1),
                 QString("%1, %2 (was %3, %4)").arg(cell.x).arg(cell.y).arg(start.x).arg(start.y));
        QTest::mouseClick(editor.shown<QCheckBox>(), Qt::LeftButton, {}, {5, 8});
        QVERIFY(!field(editor, "floor.player")->isHidden());
        QVERIFY(field(editor, "seed")->isHidden());
    }

    void takingOverHandsOnTheRunSoFar() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        std::optional<Replay> taken;
        connect(editor.screen(), &ReplaysScreen::takeOverRequested, this,
                [&](const Replay& replay) { taken = replay; });
        editor.document.setLeaf({"player", "hp"}, 5);
        goToCommand(editor, 20);
        editor.press(Qt::CTRL | Qt::Key_Return);
        editor.waitForWork();
        QVERIFY(taken);
        QCOMPARE(taken->length(), 20);
        QCOMPARE(stateHash(*resume(*taken)), sampleReplay().hashAt(20));
    }

    void onlyOpeningIsOfferedAwayFromTheScreen() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        editor.press(Qt::CTRL | Qt::Key_1);
        const QList<QAction*> actions = editor.screen()->actions();
        for (const QAction* action : actions) {
            QCOMPARE(action->isEnabled() && !action->isSeparator(), action == actions.front());
        }
    }
};

FROSTLINE_TEST(ReplayViewerTest)
#include "replay_viewer_test.moc"
