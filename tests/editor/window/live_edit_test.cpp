#include "core/replay/verification.h"
#include "core/run/state_description.h"
#include "editor/files/recorded_run.h"
#include "editor/files/run_file.h"
#include "editor/play/battle/battle_stage.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_view.h"
#include "editor/screens/common/entity_list.h"
#include "editor/screens/common/screen.h"
#include "tests/editor/play/battle/battle_places.h"
#include "tests/editor/play/hands.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/data_folder.h"
#include "tests/support/drawn_run.h"
#include "tests/support/random_projects.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QGraphicsView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QToolButton>

using namespace frostline;
using namespace frostline::test;

namespace {

/// The editor with a test run beside it.
struct LiveEditor : EditorDriver {
    explicit LiveEditor(const Assignments& design, Qt::Key start = Qt::Key_F7)
        : EditorDriver(minimalProject(design)) {
        goTo("enemies.wisp");
        press(start);
        view().setAnimationSpeed(AnimationSpeed::Off);
        if (!QTest::qWaitFor([this] { return !view().isBusy(); })) {
            qFatal("The run's opening is never over.");
        }
    }

    PlayView& view() const { return *shown<PlayView>(); }
    const GameState& state() const { return view().game()->state(); }
    const BattleStage& battle() const { return *view().findChild<BattleStage*>(); }
    QString note() const { return shown<QLabel>("testNote")->text(); }
    QString log() const { return view().findChild<QPlainTextEdit*>()->toPlainText(); }
    bool isInGame() const { return view().isAncestorOf(QApplication::focusWidget()); }

    void set(const Assignments& assignments) {
        document.apply({"Edit", {}, {}, {}}, withAssignments(document.project(), assignments));
    }

    void click(Qt::MouseButton button, QPointF inScene) const {
        const QGraphicsView& stage = Hands(view()).stageView();
        QTest::mouseClick(stage.viewport(), button, {}, stage.mapFromScene(inScene));
        QCoreApplication::processEvents();
    }

    /// The hash of the state that the run's file leads to, or 0 if it does not verify.
    static std::uint64_t hashOnDisk() {
        const QFileInfo file =
            QDir(recentRunsFolder()).entryInfoList({"*.frostrun"}, QDir::Files).value(0);
        const Result<ReplayFile> read = loadReplay(file.filePath());
        EventLog log;
        const Result<Verification> verified = read ? verify(read->replay, log) : read.problem();
        return verified && !verified->divergence ? stateHash(verified->game) : 0;
    }
};

} // namespace

class LiveEditTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        QSettings().clear();
        data_.emplace();
    }

    void anIntentIsEditedInMidFightAndTheFightGoesOnWithIt() {
        LiveEditor editor(duel("damage 1", "damage 3"));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_1, Qt::Key_E}) {
            editor.press(key);
        }
        QCOMPARE(editor.state().hero.actor.hp, 57);

        const IntentRowItem& row = editor.battle().parts().enemies[0]->row();
        editor.click(Qt::LeftButton, row.mapToScene(row.intentRect(0).center()));
        editor.press(Qt::Key_Return);
        editor.type("damage 10");
        editor.press(Qt::Key_Return);
        QVERIFY(!editor.isInGame());
        QCOMPARE(editor.state().hero.actor.hp, 50);
        QCOMPARE(editor.state().battle->round, 2);
        QCOMPARE(editor.state().battle->foes[0].actor.hp, 39);
        QCOMPARE(row.intents()[0].symbols[0].amount, "10");
        QTRY_VERIFY(editor.log().contains("for 10 (50 HP left)"));
        QCOMPARE(LiveEditor::hashOnDisk(), stateHash(*editor.view().game()));

        editor.press(Qt::Key_F12);
        editor.press(Qt::Key_E);
        QCOMPARE(editor.state().hero.actor.hp, 40);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.state().hero.actor.hp, 54);
        editor.press(Qt::Key_E);
        QCOMPARE(editor.state().hero.actor.hp, 51);
        QCOMPARE(LiveEditor::hashOnDisk(), stateHash(*editor.view().game()));
    }

    void anErrorIsNamedAndTheGameKeepsItsRules() {
        LiveEditor editor(duel("damage 1", "damage 3"));
        editor.set(duel("damage 1", "damag 9"));
        QVERIFY(editor.note().contains("last good rules") && editor.note().contains("damag"));
        editor.press(Qt::Key_E);
        QCOMPARE(editor.state().hero.actor.hp, 57);
        editor.set(duel("damage 1", "damage 9"));
        QCOMPARE(editor.state().hero.actor.hp, 51);
        QVERIFY(!editor.note().contains("last good rules"));
    }

    void anEditThatEndsTheFightSaysSoAndLeavesTheFocusInTheForm() {
        LiveEditor editor(duel("damage 5", "damage 3"));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_1, Qt::Key_E}) {
            editor.press(key);
        }
        editor.click(Qt::RightButton, enemyCentre(editor.battle(), 0));
        editor.type("4");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.state().outcome, Outcome::Victory);
        QCOMPARE(editor.note(), "The battle now ends after 1 of its 2 commands.");
        editor.type("45");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.state().battle->round, 2);
        editor.press(Qt::Key_F12);
        editor.press(Qt::Key_E);
        QCOMPARE(editor.state().battle->round, 3);
    }

    void aChangedFloorIsOfferedAnew() {
        LiveEditor editor(drawnFloor({"<...>"}), Qt::Key_F5);
        editor.press(Qt::Key_Right);
        editor.set(drawnFloor({"<.....>"}));
        QCOMPARE(editor.state().floor->player, Point(1, 0));
        QTRY_VERIFY(editor.note().contains("made differently"));
        editor.shown<QToolButton>("useNote")->click();
        QCOMPARE(editor.state().floor->stairs, Point(6, 0));
        editor.press(Qt::Key_F2);
        QTRY_VERIFY(editor.shown<Screen>()->edits({"levels"}));
    }

    void itRewindsStepsAndRetries() {
        LiveEditor editor(duel("damage 1", "damage 3"));
        const std::uint64_t opening = stateHash(*editor.view().game());
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_1, Qt::Key_1, Qt::Key_E}) {
            editor.press(key);
        }
        editor.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(editor.shown<QLabel>("position")->text(), "1 / 3");
        editor.press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(editor.state().battle->foes[0].actor.hp, 39);
        editor.press(Qt::CTRL | Qt::Key_F7);
        QCOMPARE(stateHash(*editor.view().game()), opening);
        editor.press(Qt::ALT | Qt::Key_PageDown);
        QCOMPARE(editor.state().battle->round, 3);
        editor.press(Qt::SHIFT | Qt::Key_F5);
        editor.press(Qt::CTRL | Qt::Key_F7);
        QCOMPARE(stateHash(*editor.view().game()), opening);
    }

    void aBotMakesAMoveOrPlaysUntilItIsStopped() {
        LiveEditor editor({}, Qt::Key_F5);
        editor.press(Qt::Key_F4);
        QCOMPARE(editor.state().commands, 1);
        editor.press(Qt::SHIFT | Qt::Key_F4);
        QTRY_VERIFY(editor.state().battlesWon > 0);
        editor.press(Qt::Key_Escape);
        QVERIFY(!editor.view().isBusy());
    }

    void aRealRunNeitherChangesItsRulesNorRewinds() {
        EditorDriver editor(minimalProject());
        for (const Qt::Key key : {Qt::Key_F9, Qt::Key_Return, Qt::Key_Period}) {
            editor.press(key);
        }
        const Game& game = *editor.shown<PlayView>()->game();
        QTRY_VERIFY(!editor.shown<PlayView>()->isBusy());
        const std::uint64_t hash = stateHash(game);
        editor.document.setLeaf({"player", "hp"}, 99);
        editor.press(Qt::ALT | Qt::Key_Left);
        editor.press(Qt::Key_F4);
        QCOMPARE(stateHash(game), hash);
        QCOMPARE(game.rules().project.player.hp, 60);
    }

    void playFillsTheWindowOrHasItsOwn() {
        LiveEditor editor(duel("damage 1", "damage 3"));
        const int beside = editor.view().width();
        editor.press(Qt::Key_F11);
        QTRY_COMPARE(editor.view().width(), editor.window.width());
        editor.click(Qt::RightButton, cardCentre(editor.battle(), 0));
        QTRY_COMPARE(editor.view().width(), beside);
        QVERIFY(editor.shown<Screen>()->edits({"pages"}));

        for (QAction* action : editor.window.findChildren<QAction*>()) {
            if (action->text() == "In a Window of Their Own") {
                action->trigger();
            }
        }
        QWidget* own = editor.view().window();
        QVERIFY(own != &editor.window);
        editor.set({"player.hp=77"});
        QCOMPARE(editor.state().hero.actor.hp, 77);
        own->close();
        QVERIFY(!editor.window.isPlaying());
    }

    void randomEditsWhileABotPlaysAreAllShown() {
        LiveEditor editor({}, Qt::Key_F5);
        editor.document.reset(firstSample(inventions() + floorInventions()));
        editor.press(Qt::Key_F5);
        editor.view().setAnimationSpeed(AnimationSpeed::Fast);
        RandomStream stream({1}, Purpose::Preview);
        const std::vector<Path> leaves = playedLeavesOf(editor.document.project());
        int battles = 0;
        for (int step = 0; step < 400; ++step) {
            editor.press(editor.state().isOver() ? QKeyCombination(Qt::Key_F5)
                         : step % 37 == 36       ? Qt::ALT | Qt::Key_Up
                                                 : QKeyCombination(Qt::Key_F4));
            const Path& leaf = leaves[stream.below(static_cast<int>(leaves.size()))];
            editor.document.apply({"Edit", leaf, leaf, leaf},
                                  withRandomLeaf(editor.document.project(), leaf, stream));
            editor.document.undo();
            battles += editor.state().battle ? 1 : 0;
        }
        QVERIFY(battles > 10);
    }

    void panesFoldAndTheLayoutIsRemembered() {
        {
            EditorDriver editor;
            editor.goTo("zones." +
                        QString::fromStdString(editor.document.node({"zones"}).keys().back()) +
                        ".loot");
            editor.goTo("enemies.wisp");
            editor.press(Qt::ALT | Qt::Key_BracketRight);
            QVERIFY(!editor.shown<Screen>()->showsPane(SidePane::Preview));
            editor.viewpoint.set({77}, 6);
            editor.window.close();
        }
        EditorDriver editor;
        editor.viewpoint.restore();
        editor.window.restoreLayout();
        QCOMPARE(std::pair(editor.viewpoint.seed(), editor.viewpoint.depth()),
                 std::pair(Seed{77}, 6));
        QCOMPARE(editor.shown<EntityList>()->current(), "wisp");
        QVERIFY(!editor.shown<Screen>()->showsPane(SidePane::Preview));
        editor.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(editor.shown<EntityList>()->current(),
                 editor.document.node({"zones"}).keys().back());
        QVERIFY(editor.shown<QTabWidget>()->currentIndex() > 0);
    }

    void aScreenThatDoesNotFitBesideTheGameTakesTurnsWithIt() {
        EditorDriver editor;
        editor.press(Qt::Key_F5);
        const QWidget* game = editor.window.findChild<PlayMode*>();
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_S);
        QTRY_VERIFY(!game->isVisible());
        const Screen* balance = editor.shown<Screen>();
        QTRY_VERIFY(balance->visibleRegion().boundingRect().width() >= balance->leastWidth());
        editor.press(Qt::Key_F12);
        QVERIFY(game->isVisible() && !balance->isVisible());
        editor.press(Qt::Key_F12);
        editor.press(Qt::CTRL | Qt::Key_3);
        QTRY_VERIFY(game->isVisible() && editor.shown<Screen>() != nullptr);
    }

    void effectTextWrapsInItsCell() {
        EditorDriver editor(minimalProject({"enemies.wisp.intents.pool.jab.effects=damage 3; block "
                                            "2; damage 4; heal 1; damage 5; block 6; damage 7"}));
        editor.goTo("enemies.wisp.intents.pool.jab.effects");
        const auto* table = qobject_cast<QTableView*>(QApplication::focusWidget());
        const int row = table->currentIndex().row();
        QTRY_VERIFY(table->rowHeight(row) >= 2 * table->fontMetrics().height());
        QVERIFY(table->rowHeight(row) > table->rowHeight(row == 0 ? 1 : 0));
    }

    void cleanupTestCase() { QSettings().clear(); }

private:
    std::optional<DataFolder> data_;
};

FROSTLINE_TEST(LiveEditTest)
#include "live_edit_test.moc"
