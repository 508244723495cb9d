#include "core/content/references.h"
#include "editor/document/entry_edits.h"
#include "editor/play/play_view.h"
#include "editor/window/game_window.h"
#include "editor/window/play_dialog.h"
#include "editor/window/problem_list.h"
#include "editor/window/theme.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

using namespace frostline;
using test::EditorDriver;

class MainWindowTest : public QObject {
    Q_OBJECT

    static auto clicking(QMessageBox::StandardButton button) {
        return [button](QDialog& box) { dynamic_cast<QMessageBox&>(box).button(button)->click(); };
    }

private slots:
    void aClickOnAProblemGoesToItsField() {
        EditorDriver editor(test::minimalProject({"enemies.wisp.hp=0"}));
        auto* list = editor.shown<ProblemList>();
        QCOMPARE(list->topLevelItemCount(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {40, 8});
        QVERIFY(editor.control("enemies.wisp.hp")->hasFocus());
        editor.press(Qt::Key_Up);
        QCOMPARE(list->topLevelItemCount(), 0);
        QTRY_COMPARE(list->height(), 0);
    }

    void anErrorThatStopsAStartLeadsToItsField() {
        EditorDriver editor(test::minimalProject({"player.each_round=inc 3"}));
        QVERIFY(editor.answer(Qt::Key_F5, [](QDialog& dialog) { dialog.accept(); }));
        QVERIFY(!editor.window.isPlaying());
        editor.type("ink 3");
        editor.press(Qt::Key_F5);
        QVERIFY(editor.window.isPlaying());
    }

    void stopReturnsToWhereYouWere() {
        EditorDriver editor;
        editor.viewpoint.setDepth(3);
        editor.goTo("enemies.wisp.hp");
        editor.type("77");
        editor.press(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.window.isPlaying(), 60'000);
        const GameState& state = editor.shown<PlayView>()->game()->state();
        QCOMPARE(state.battle->foes[0].actor.maxHp, 77);
        QCOMPARE(state.depth, 3);
        editor.press(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(editor.control("enemies.wisp.hp")->hasFocus());
        QCOMPARE(editor.text("enemies.wisp.hp"), "77");

        editor.press(Qt::Key_F6);
        QCOMPARE(editor.shown<PlayView>()->game()->state().depth, 3);
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.shown<PlayView>()->game()->state().depth, 1);
    }

    void thePlayDialogKeepsCountersThatDoNotStartAsUsual() {
        EditorDriver editor(test::minimalProject(
            {"counters.coins={}", "counters.coins.start=5", "counters.keys={}"}));
        for (const int coins : {0, 12}) {
            StartOptions options{.kit = kitOf(editor.document.project())};
            options.kit->counters = {{"coins", coins}};
            QVERIFY(
                PlayDialog({editor.document, editor.viewpoint}, options, nullptr).options().kit ==
                options.kit);
        }
    }

    void thePlayDialogHoldsEveryStartOption() {
        const StartOptions options{.depth = 2,
                                   .wave = 9,
                                   .kit =
                                       Kit{{{"lunge", 4}}, {{"glue", 2}}, "paper_sword", "apron"},
                                   .hp = 12,
                                   .icedCells = {{3, 1}, {0, 7}},
                                   .enemies = {"wisp", "watch"}};
        EditorDriver editor;
        QVERIFY(PlayDialog({editor.document, editor.viewpoint}, options, nullptr).options() ==
                options);

        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_F5, [&](QDialog& dialog) {
            editor.type("99");
            editor.press(Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            editor.type("２");
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.shown<PlayView>()->game()->state().depth, 2);
    }

    void aFightIsRetriedWithTheEditsAndItsOwnSeed() {
        EditorDriver editor;
        editor.viewpoint.setSeed(Seed{5});
        editor.goTo("enemies.wisp");
        editor.press(Qt::Key_F7);
        editor.goTo("enemies.wisp.hp");
        editor.viewpoint.setSeed(Seed{6});
        editor.type("77");
        editor.press(Qt::CTRL | Qt::Key_F7);
        const Game& game = *editor.shown<PlayView>()->game();
        QCOMPARE(game.state().seed, Seed{5});
        QCOMPARE(game.state().battle->foes.front().actor.hp, 77);

        editor.goTo("enemies.wisp");
        renameEntry(editor.document, {"enemies", "wisp"}, "spark");
        editor.press(Qt::SHIFT | Qt::Key_F5);
        editor.press(Qt::CTRL | Qt::Key_F7);
        const Game& again = *editor.shown<PlayView>()->game();
        QCOMPARE(again.rules().enemies[again.state().battle->foes.front().enemy].id, "spark");

        editor.press(Qt::SHIFT | Qt::Key_F5);
        editor.document.apply({"Delete"},
                              withDeleted(editor.document.project(), {"enemies", "spark"}));
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_F7, [](QDialog& box) {
            QVERIFY(dynamic_cast<QMessageBox&>(box).text().contains("no longer fits"));
        }));
        QVERIFY(!editor.window.isPlaying());
    }

    void theGamesWindowBearsItsNameAndFitsTheScreen() {
        GameWindow window;
        QVERIFY(!window.start(*Start::prepare(test::minimalRules({"name=Thaw"}), {}), Seed{1}));
        QCOMPARE(window.windowTitle(), "Thaw");
        QVERIFY(window.width() < window.screen()->availableSize().width());
        QVERIFY(window.height() < window.screen()->availableSize().height());
    }

    void aFloorThatCannotBeGeneratedIsAProblemAndStopsTheRun() {
        EditorDriver editor(test::minimalProject(
            {R"(zones.deep={"first_depth": 4, "last_depth": 5, "generator": "caves"})"}));
        const ProblemList& problems = *editor.window.findChild<ProblemsDock*>()->list();
        editor.document.setLeaf({"zones", "deep", "caves", "wall_chance"}, Chance::percent(95));
        QTRY_COMPARE(problems.topLevelItemCount(), 1);
        QCOMPARE(problems.currentPlace().toString(), "zones.deep.caves.wall_chance");
        QVERIFY(editor.answer(Qt::Key_F5, [](QDialog& dialog) { dialog.reject(); }));
        QVERIFY(!editor.window.isPlaying());
        editor.document.undo();
        QCOMPARE(problems.topLevelItemCount(), 0);
    }

    void typingIsNotLostByClosing() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.frostline.json");
        EditorDriver editor;
        QVERIFY(!editor.document.save(file));
        editor.goTo("player.hp");
        editor.type("41");
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_Q, clicking(QMessageBox::Cancel)));
        QVERIFY(editor.window.isVisible() && editor.window.isWindowModified());
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_N, clicking(QMessageBox::Save)));
        QCOMPARE(loadProject(file)->player.hp, 41);
        QCOMPARE(editor.document.fileName(), "");
        QVERIFY(!editor.window.isWindowModified());
    }

    void savingTakesTheCellThatIsBeingTyped() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a.frostline.json");
        EditorDriver editor;
        QVERIFY(!editor.document.save(file));
        editor.goTo("player.deck.lunge");
        editor.press(Qt::Key_Return);
        editor.type("5");
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(*loadProject(file)->player.deck.find("lunge"), 5);
    }

    void everyScreenFitsTheSmallestDisplay() {
        applyTheme(Theme::Dark);
        EditorDriver editor;
        for (const char* place :
             {"zones.cellars", "enemies.wisp", "ice", "pages", "player", "player.deck", "hunger",
              "battle", "rarity", "name", "items", "statuses", "encounters", "levels.well.kind"}) {
            editor.goTo(place);
            const QSize needed = editor.window.minimumSizeHint();
            QVERIFY2(needed.width() <= 1280 && needed.height() <= 680, place);
            QCOMPARE(editor.shown<QScrollArea>()->horizontalScrollBar()->maximum(), 0);
        }
    }
};

FROSTLINE_TEST(MainWindowTest)
#include "main_window_test.moc"
