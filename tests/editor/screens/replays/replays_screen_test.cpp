#include "core/replay/recording.h"
#include "core/run/state_description.h"
#include "editor/files/run_file.h"
#include "editor/play/play_view.h"
#include "editor/screens/replays/find_panel.h"
#include "editor/screens/replays/replays_screen.h"
#include "editor/window/project_files.h"
#include "tests/editor/screens/replays/replays_driver.h"
#include "tests/support/test_registry.h"
#include "widgets/timeline.h"

#include <QBuffer>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace frostline;
using test::ReplaysDriver;
using test::sampleReplay;

class ReplaysScreenTest : public QObject {
    Q_OBJECT

    static constexpr auto markup = "<b>Stuck</b> & %1 <img src='x'>";

    static Replay bugReport() {
        QImage picture(320, 180, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QBuffer png;
        picture.save(&png, "PNG");
        Replay replay = sampleReplay();
        replay.notes = {{5, "Earlier", "bm8gcGljdHVyZQ=="},
                        {30, markup, png.data().toBase64().toStdString(), {{"theme", "dark"}}}};
        return replay;
    }

    static Replay startOf(const char* seed) {
        EventLog log;
        const Start& start = sampleReplay().start;
        return Recording(start, *Game::begin(start, *parseSeed(seed), log)).replay();
    }

    static void age(const QString& path, int days) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime);
    }

    static void tryIt(ReplaysDriver& editor, Qt::Key key = Qt::Key_T) {
        editor.press(key);
        editor.waitForWork();
    }

    static void edit(ReplaysDriver& editor, const char* path, const Leaf& value) {
        editor.document.setLeaf(Path::parse(path), value);
        editor.waitForWork();
    }

private slots:
    void runsAreListedNewestFirstAndFoundBySeed() {
        ReplaysDriver editor;
        QTRY_VERIFY(editor.said("runsHint").startsWith("No runs yet."));
        age(editor.write(recentRunsFolder() + "/a.frostrun", writeReplay(startOf("glacier"))), 2);
        age(editor.write(recentRunsFolder() + "/b.frostrun", "not a run\n"), 3);
        editor.write(bugReportsFolder() + "/c.frostrun", writeReplay(bugReport()));
        editor.press(Qt::CTRL | Qt::Key_1);
        editor.press(Qt::CTRL | Qt::Key_0);
        const auto* list = editor.shown<QTreeWidget>();
        QTRY_COMPARE(list->topLevelItemCount(), 3);
        QCOMPARE(list->topLevelItem(0)->text(1), "Bug report");
        QCOMPARE(list->topLevelItem(0)->text(2), "7");
        QVERIFY(list->topLevelItem(0)->text(9).startsWith(markup));
        QVERIFY(!list->topLevelItem(0)->toolTip(9).contains("<b>"));
        QVERIFY(list->topLevelItem(2)->text(9).startsWith("b.frostrun cannot be read."));

        editor.press(Qt::CTRL | Qt::Key_F);
        editor.type("glacier");
        QCOMPARE(list->topLevelItemCount(), 1);
        editor.press(Qt::Key_Return);
        editor.waitForWork();
        QVERIFY(editor.shows(0, startOf("glacier")));
        const auto* tabs = editor.shown<QTabBar>("replaysTabs");
        QVERIFY(tabs->width() >= tabs->sizeHint().width());
    }

    void aReplayOpensFromTheFileMenuEvenInPlayAndCanBeTakenOver() {
        ReplaysDriver editor;
        editor.press(Qt::Key_F9);
        editor.window.files().open(editor.write("報告.FROSTRUN", writeReplay(bugReport())));
        editor.waitForWork();
        QVERIFY(!editor.window.isPlaying() && editor.shows(30));
        editor.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(editor.window.isPlaying());
        QCOMPARE(stateHash(*editor.shown<PlayView>()->game()), sampleReplay().hashAt(30));
    }

    void aReplaysOwnProjectCanBeEdited() {
        ReplaysDriver editor;
        editor.document.reset(newProject(ProjectTemplate::Blank));
        editor.open(sampleReplay());
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        tryIt(editor);
        QVERIFY(editor.said("verdict").startsWith("No difference."));
    }

    void aDamagedReplayIsTriedAsFarAsItPlaysAndSaysHowFar() {
        ReplaysDriver editor;
        Replay damaged = sampleReplay();
        damaged.commands[13].hash = 0;
        editor.open(damaged);
        tryIt(editor);
        QVERIFY(editor.said("verdict").startsWith("No difference. The 13 commands"));
    }

    void aBugReportOpensAtItsLastNote() {
        ReplaysDriver editor;
        editor.press(Qt::CTRL | Qt::Key_1);
        editor.open(bugReport());
        QVERIFY(editor.shows(30));
        QCOMPARE(editor.said("noteText"), markup);
        QCOMPARE(editor.shown<QLabel>("noteText")->textFormat(), Qt::PlainText);
        QCOMPARE(editor.said("noteDisplay"), "theme: dark");
        const QImage thumbnail = editor.shown<QToolButton>("screenshot")->grab().toImage();
        QCOMPARE(thumbnail.pixelColor(thumbnail.rect().center()), QColor(Qt::red));

        editor.press(Qt::SHIFT | Qt::Key_N);
        QVERIFY(editor.shows(5));
        QCOMPARE(editor.said("noteText"), "Earlier");
        QVERIFY(editor.said("noteDisplay").contains("damaged"));
        editor.press(Qt::Key_1);
        QVERIFY(editor.shows(5));
    }

    void whatPrecedesDamageStillOpens() {
        ReplaysDriver editor;
        const std::string whole = writeReplay(sampleReplay());
        const QList<QByteArray> lines = QByteArray::fromStdString(whole).split('\n');
        const int line = readReplay(whole)->replay.lineAt(11);
        const auto lengthOpened = [&] { return editor.playhead().playback().length(); };

        editor.open(
            (lines.first(line - 1).join('\n') + '\n' + lines[line - 1].left(9)).toStdString());
        QCOMPARE(lengthOpened(), 10);
        QCOMPARE(editor.shown<QLabel>("faults")->property("textRole"), "warning");

        QList<QByteArray> garbled = lines;
        garbled[line - 1] = "{oops";
        Replay wrongHash = sampleReplay();
        wrongHash.commands[10].hash ^= 1;
        for (const std::string& bytes :
             {garbled.join('\n').toStdString(), writeReplay(wrongHash)}) {
            editor.open(whole);
            QCOMPARE(editor.said("faults"), "");
            editor.open(bytes);
            QVERIFY(editor.said("faults").contains(QString("line %1").arg(line)));
            QCOMPARE(editor.shown<QLabel>("faults")->property("textRole"), "error");
            editor.press(Qt::Key_End);
            QVERIFY(editor.shows(10));
        }
    }

    void aFailureLeavesTheOpenReplay() {
        ReplaysDriver editor;
        editor.open(bugReport());
        editor.open("{}\n");
        QVERIFY(editor.said("failure").startsWith("sent.frostrun cannot be opened."));
        editor.press(Qt::Key_Left);
        QVERIFY(editor.shows(29));
    }

    void aTrialFollowsTheEdits() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        edit(editor, "enemies.wisp.notes", std::string("Too easy?"));
        tryIt(editor);
        QVERIFY(editor.said("verdict").startsWith("No difference."));

        const int attack = editor.document.project().player.attack;
        edit(editor, "player.attack", attack + 1);
        QCOMPARE(editor.said("stateHeading"), "The state differs from the start");
        const QTreeWidgetItem* field = editor.shown<QTreeWidget>()->topLevelItem(0);
        QCOMPARE(field->text(0), "Player › Attack");
        QCOMPARE(field->text(2).toInt(), field->text(1).toInt() + 1);
        QVERIFY(editor.said("verdict").contains(QRegularExpression("After .* you are alive")));
        const QStringList sentences = editor.said("eventDifference").split('\n');
        QVERIFY(sentences[0].startsWith("Recorded: You hit"));
        QVERIFY(sentences[1].startsWith("Now: You hit"));
        QTest::mouseClick(editor.shown<QPushButton>("eventsJump"), Qt::LeftButton);
        QVERIFY(editor.position() > 0);
        QCOMPARE(editor.said("eventsHeading"),
                 QString("The events differ at command %1").arg(editor.position()));
        QCOMPARE(editor.shown<Timeline>()->marks().back().position, editor.position());

        editor.document.undo();
        editor.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(editor.said("eventDifference"), "");
        editor.waitForWork();
        QVERIFY(editor.said("verdict").startsWith("No difference."));
        QCOMPARE(std::ranges::count(editor.shown<Timeline>()->marks(),
                                    Timeline::MarkKind::Difference, &Timeline::Mark::kind),
                 0);
    }

    void theRunCanBeWatchedOnTheProject() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        editor.press(Qt::Key_Right);
        edit(editor, "player.hp", 500);
        tryIt(editor, Qt::Key_W);
        QCOMPARE(editor.position(), 1);
        QCOMPARE(editor.playhead().game().state().hero.actor.maxHp, 500);
        QVERIFY(editor.said("replayTitle").startsWith("On this project"));
        edit(editor, "player.hp", 600);
        QCOMPARE(editor.playhead().game().state().hero.actor.maxHp, 600);
        tryIt(editor, Qt::Key_W);
        QVERIFY(editor.shows(1));
        QCOMPARE(editor.said("replayTitle"), "sent.frostrun");
    }

    void aRefusedCommandIsNamedAndEndsTheWatchedRun() {
        ReplaysDriver editor;
        editor.open(sampleReplay());
        const int battle = editor.playhead().playback().battles()[0].first;
        edit(editor, "player.each_round", std::string("ink 0"));
        edit(editor, "battle.ink_cap", 1);
        tryIt(editor, Qt::Key_W);
        const int length = editor.playhead().playback().length();
        QVERIFY(length >= battle && length < sampleReplay().length());
        QVERIFY(editor.said("faults").contains(QString("ends at command %1,").arg(length)));
        tryIt(editor, Qt::Key_W);
        QCOMPARE(editor.said("faults"), "");

        QVERIFY(editor.said("eventDifference")
                    .contains(QString("After %1 commands the next, “").arg(length)));
    }

    void findLeadsToFloorsAndRuns() {
        ReplaysDriver editor;
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        auto* find = editor.shown<FindPanel>();
        edit(editor, "player.hp", 3);
        emit find->runChosen({7}, BotKind::Random);
        editor.waitForWork();
        QVERIFY(editor.said("facts").endsWith("Seed 7 · Death"));
        emit find->floorChosen();
        QVERIFY(editor.shown<Screen>()->edits({"zones"}));
    }

    void aCopyIsTheSameFile() {
        ReplaysDriver editor;
        editor.open(bugReport());
        const QString path = editor.path() + "/copy";
        QVERIFY(editor.answer(Qt::CTRL | Qt::Key_E, [&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            dialog.accept();
        }));
        editor.waitForWork();
        QCOMPARE(writeReplay(loadReplay(path + runSuffix)->replay), writeReplay(bugReport()));
    }
};

FROSTLINE_TEST(ReplaysScreenTest)
#include "replays_screen_test.moc"
