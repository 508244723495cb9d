#include "core/run/state_description.h"
#include "editor/files/recorded_run.h"
#include "editor/files/run_file.h"
#include "editor/play/play_view.h"
#include "editor/window/game_window.h"
#include "tests/editor/window/editor_driver.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QTest>

using namespace frostline;
using test::EditorDriver;

class PlayMenuTest : public QObject {
    Q_OBJECT

    static const RecordedRun& runIn(const EditorDriver& editor) {
        return *editor.shown<PlayView>()->run();
    }

private slots:
    void theEditorsStartsAreRecordedTestRunsThatLeaveARealRunSuspended() {
        const test::DataFolder data;
        EditorDriver editor;
        editor.goTo("enemies.wisp.hp");
        editor.press(Qt::Key_F9);
        editor.press(Qt::Key_Return);
        editor.press(Qt::Key_Period);
        QVERIFY(!runIn(editor).isTest());
        QVERIFY(!editor.answer(Qt::CTRL | Qt::Key_F7, [](QDialog&) {}));
        const std::uint64_t hash = stateHash(runIn(editor).game());

        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_F6, Qt::Key_F7}) {
            editor.press(key);
            QVERIFY(runIn(editor).isTest());
            editor.press(Qt::SHIFT | Qt::Key_F5);
        }
        QVERIFY(editor.control("enemies.wisp.hp")->hasFocus());
        QCOMPARE(QDir(recentRunsFolder()).entryList(QDir::Files).size(), 3);

        editor.press(Qt::Key_F9);
        editor.press(Qt::Key_Return);
        QVERIFY(!runIn(editor).isTest());
        QCOMPARE(stateHash(runIn(editor).game()), hash);
    }

    void theDialogStartsInALevelAtACell() {
        EditorDriver editor(test::minimalProject({R"(levels.draft={"rows": ["~..."]})"}));
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_F5, [&](QDialog& dialog) {
            dialog.findChild<QComboBox*>("level")->setFocus();
            editor.press(Qt::Key_Down);
            for (const char* number : {"2", "0"}) {
                editor.press(Qt::Key_Tab);
                editor.type(number);
            }
            editor.press(Qt::Key_Return);
        }));
        QCOMPARE(editor.shown<PlayView>()->game()->state().floor->player, Point(2, 0));
    }

    void aTakeOverReturnsToItsScreen() {
        EditorDriver editor;
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_Period);
        Replay replay = runIn(editor).replay();
        editor.goTo("player.hp");

        editor.window.takeOver(replay);
        QVERIFY(runIn(editor).replay().label.id != replay.label.id);
        QCOMPARE(stateHash(runIn(editor).game()), replay.hashAt(1));
        editor.press(Qt::SHIFT | Qt::Key_Q);
        QVERIFY(editor.control("player.hp")->hasFocus());
    }

    void closingTheGamesWindowSuspendsItsRun() {
        const test::DataFolder data;
        for (const int commands : {1, 2}) {
            GameWindow window;
            window.showTitle(test::minimalRules(), "/game.frostline.json");
            window.show();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            QTest::keyClick(window.focusWidget(), Qt::Key_Return);
            QTest::keyClick(window.focusWidget(), Qt::Key_Period);
            window.close();
            const RecordedRun& run = *window.findChild<PlayView*>()->run();
            QVERIFY(!run.isTest() && !run.isOpen());
            QCOMPARE(run.replay().checkpoints.at(commands - 1).position, commands);
        }
    }

    void f8WorksInPlayModeOnly() {
        EditorDriver editor;
        editor.press(Qt::Key_F8);
        QVERIFY(!editor.window.findChild<QDialog*>());
        editor.press(Qt::Key_F5);
        QVERIFY(editor.answer(
            Qt::Key_F8, [](QDialog& dialog) { QCOMPARE(dialog.windowTitle(), "Bug Report"); }));
    }
};

FROSTLINE_TEST(PlayMenuTest)
#include "play_menu_test.moc"
