#include "core/bots/bot_recording.h"
#include "core/replay/recording.h"
#include "core/replay/verification.h"
#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "editor/play/play_view.h"
#include "editor/screens/replays/like_reports.h"
#include "editor/screens/replays/replays_screen.h"
#include "tests/editor/screens/replays/replays_driver.h"
#include "tests/editor/window/answers.h"
#include "tests/support/test_registry.h"
#include "widgets/map/map_view.h"
#include "widgets/timeline.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

using namespace frostline;
using namespace frostline::test;

namespace {

/// The sample replay, with a note at its end.
std::string reportBy(const char* tester, const char* note) {
    Replay replay = sampleReplay();
    replay.label.tester = tester;
    replay.notes = {{replay.length(), note}};
    replay.commands[6].milliseconds = 4200;
    return writeReplay(replay);
}

void openFolder(ReplaysDriver& editor, QKeyCombination tab) {
    editor.screen()->openFile(editor.path() + "/sent");
    editor.press(tab);
    editor.waitForWork();
}

void clickRow(QTreeWidget* table, int row) {
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualItemRect(table->topLevelItem(row)).center());
}

void clickButton(const ReplaysDriver& editor, const QString& text) {
    for (QPushButton* button : editor.screen()->findChildren<QPushButton*>()) {
        if (button->text() == text) {
            button->click();
        }
    }
    editor.waitForWork();
}

} // namespace

class ManyReplaysTest : public QObject {
    Q_OBJECT

private slots:
    void theListSortsFiltersAndGroups() {
        ReplaysDriver editor;
        editor.write("sent/a.frostrun", reportBy("A", "The ice does not melt after a match"));
        editor.write("sent/b.frostrun", reportBy("B", "Shop prices are wrong"));
        editor.write("sent/C/c.frostrun", reportBy("", "matched gems, ice never melted"));
        openFolder(editor, Qt::ALT | Qt::Key_Left);
        auto* list = editor.shown<QTreeWidget>("runs");
        QTRY_COMPARE(list->topLevelItemCount(), 3);
        constexpr int tester = 7;
        list->sortByColumn(tester, Qt::DescendingOrder);
        QCOMPARE(list->topLevelItem(0)->text(tester), "C");
        editor.shown<QComboBox>("testers")->setCurrentText("B");
        QCOMPARE(list->topLevelItemCount(), 1);
        editor.shown<QComboBox>("testers")->setCurrentIndex(0);
        editor.shown<QCheckBox>()->click();
        QCOMPARE(list->topLevelItem(0)->childCount(), 2);
        QCOMPARE(list->topLevelItem(1)->child(0)->text(tester), "B");
    }

    void reportsAreAlikeByTheirWordsAndSituation() {
        const std::vector<int> groups =
            groupLikeReports({{"Wolf hit me twice in one round", "wolf"},
                              {"double hit from the wolf", "wolf"},
                              {"the music stops", "wolf"},
                              {"氷結が解除されない"},
                              {"氷結の解除ができない"},
                              {"The game froze"},
                              {"The game is too dark"}});
        QCOMPARE(groups, (std::vector{0, 0, 2, 3, 3, 5, 6}));
    }

    void theReportLeadsToTheMoment() {
        ReplaysDriver editor;
        editor.write("sent/a.frostrun", reportBy("A", "One"));
        editor.write("sent/b.frostrun", reportBy("B", "Two"));
        editor.write("sent/bad.frostrun", "nonsense");
        openFolder(editor, Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        QVERIFY(editor.said("playtestStatus").startsWith("Runs: 2."));
        QCOMPARE(editor.shown<QPushButton>("skipped")->text(), "Skipped files: 1…");

        auto* tabs = editor.shown<QTabWidget>("playtestTabs");
        tabs->setCurrentIndex(1);
        editor.shown<QComboBox>("walkedPlaces")->setCurrentText("Seed 7, depth 1 (runs: 2)");
        EventLog log;
        const Point start = Game::begin(sampleReplay().start, {7}, log)->state().floor->player;
        const auto* map = editor.shown<MapView>();
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->positionOf(start));
        auto* moments = editor.shown<QTreeWidget>("moments");
        QVERIFY(moments->topLevelItem(0)->text(1).startsWith("Walked"));

        tabs->setCurrentIndex(3);
        editor.waitForWork();
        // Three battles show the bot, but are too few to show its skill.
        QVERIFY2(
            editor.said("likeness").contains(QRegularExpression("^greedy .*plays most like them")),
            qPrintable(editor.said("likeness")));

        tabs->setCurrentIndex(2);
        QVERIFY(editor.shown<QTreeWidget>("passedOver")->topLevelItemCount() > 0);
        clickRow(editor.shown<QTreeWidget>("decisionTimes"), 0);
        QCOMPARE(moments->topLevelItem(0)->text(1), "4.2 s");
        clickRow(moments, 0);
        editor.waitForWork();
        QVERIFY(editor.shows(6));
    }

    void aConditionIsSoughtAndKeptAndTheSuiteFollowsTheEdits() {
        ReplaysDriver editor;
        const QString path = editor.write("sent/a.frostrun", reportBy("A", "Keep me"));
        editor.screen()->openFile(path);
        editor.waitForWork();
        editor.press(Qt::Key_6);
        editor.type("commands == 5 or commands > 20 ");
        editor.press(Qt::Key_Return);
        editor.waitForWork();
        QVERIFY(editor.shows(5));
        editor.press(Qt::Key_Return);
        QVERIFY(editor.shows(21));
        editor.write(path, reportBy("A", "Keep me") + R"({"never": "starved"})");
        clickButton(editor, "Must hold");
        QCOMPARE(loadWholeReplay(path)->expectations.size(), 2U);
        QVERIFY(editor.shows(21));

        editor.write("sent/b.frostrun", reportBy("B", "Keep me too"));
        openFolder(editor, Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QVERIFY(editor.said("suiteSummary").startsWith("Replays that fail: 0 of 2."));
        editor.document.setLeaf(Path::parse("player.hp"), 200);
        QTRY_VERIFY(editor.said("suiteSummary").startsWith("Replays that fail: 1 of 2."));
        const auto* suite = editor.shown<QTreeWidget>("suite");
        emit editor.shown<QTreeWidget>("suite")->itemActivated(suite->topLevelItem(0), 0);
        editor.waitForWork();
        editor.waitForWork();
        editor.press(Qt::SHIFT | Qt::Key_D);
        editor.waitForWork();
        QVERIFY(editor.said("culprits").endsWith("→ 200"));

        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        const Answers answers({"Record Again"});
        clickButton(editor, "Record again…");
        QVERIFY(editor.said("suiteSummary").startsWith("Replays that fail: 0 of 2."));
        QCOMPARE(loadWholeReplay(editor.path() + "/sent/b.frostrun")->notes.front().text,
                 "Keep me too");
    }

    void aSavedBattleStartsFromItsExactState() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        editor.press(Qt::Key_B);
        const Playback::Chapter battle = editor.playhead().playback().battles().front();
        const QString path = editor.path() + "/battle.frostrun";
        QVERIFY(editor.answer(Qt::CTRL | Qt::SHIFT | Qt::Key_B, [&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        }));
        editor.waitForWork();
        const Replay saved = *loadWholeReplay(path);
        QCOMPARE(saved.startHash, sampleReplay().hashAt(battle.first));
        QCOMPARE(saved.hashAt(saved.length()), sampleReplay().hashAt(battle.last));
    }

    void aSaveOutlastsOpeningAnotherReplay() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        const QString path = editor.path() + "/copy.frostrun";
        const QString other = editor.path() + "/other.frostrun";
        QVERIFY(!saveReplay(other, sampleReplay()));

        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_E, [&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            // This runs once the save has begun, and before it can end.
            connect(
                &dialog, &QObject::destroyed, this, [&] { editor.screen()->openFile(other); },
                Qt::QueuedConnection);
            dialog.accept();
        }));
        editor.waitForWork();
        QVERIFY(loadWholeReplay(path));
    }

    void costlyRoundsAreMarkedAndLeadToTheExpertsLine() {
        ReplaysDriver editor;
        editor.open(*recordBotRun(
            *Start::prepare(editor.document.rules(), {.wave = 5, .enemies = {"wolf"}}), {1},
            BotKind::Random));
        const std::vector<Timeline::Mark> marks = editor.shown<Timeline>()->marks();
        QVERIFY(!marks.empty());
        editor.press(Qt::Key_5);
        clickRow(editor.shown<QTreeWidget>("costlyRounds"), 0);
        QCOMPARE(editor.position(), marks.front().position);
        QVERIFY(editor.said("expertLine").contains("\n1. "));
    }

    void aPersonsRunsAreExportedWithTheirNameAndTimes() {
        ReplaysDriver editor;
        editor.press(Qt::Key_F5);
        QTRY_VERIFY(editor.window.isPlaying());
        editor.press(Qt::Key_Period);
        QTRY_COMPARE(editor.shown<PlayView>()->game()->state().commands, 1);
        const QString folder = editor.path() + "/out";
        QCOMPARE(*exportRuns(newProject(ProjectTemplate::Blank), {}, "Tester", folder), 0);
        QCOMPARE(*exportRuns(editor.document.project(), {}, "Tester", folder), 1);
        const Replay exported = *loadWholeReplay(replayFilesIn({folder}).front());
        QCOMPARE(exported.label.tester, "Tester");
        QVERIFY(exported.commands.front().milliseconds > 0);

        Replay edited = exported;
        edited.expectations = {{Demand::Never, "died"}};
        const QString copy = editor.write(replayFilesIn({folder}).front(), writeReplay(edited));
        QCOMPARE(*exportRuns(editor.document.project(), {}, "Tester", folder), 1);
        QVERIFY(loadWholeReplay(copy)->expectations == edited.expectations);
    }
};

FROSTLINE_TEST(ManyReplaysTest)
#include "many_replays_test.moc"
