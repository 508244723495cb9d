#include "core/replay/verification.h"
#include "core/run/state_description.h"
#include "editor/files/run_file.h"
#include "editor/files/seeds.h"
#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/panel/report_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_view.h"
#include "tests/editor/files/save_fixture.h"
#include "tests/support/active_window.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QTreeWidget>

#include <iostream>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Play mode on its title screen, in a window of its own.
struct Window {
    explicit Window(const std::shared_ptr<const Ruleset>& rules) {
        mode.view().setAnimationSpeed(AnimationSpeed::Off);
        mode.resize(1280, 640);
        mode.showTitle(rules, {});
        mode.show();
        activate(mode);
    }

    template <class Widget>
    Widget* shown(const QString& name = {}) const {
        const QList<Widget*> all = mode.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    /// All labels in view, a line each.
    QString text() const {
        QString text;
        for (const QLabel* label : mode.findChildren<QLabel*>()) {
            text += label->isVisible() ? label->text() + '\n' : QString();
        }
        return text;
    }

    QString cell(int row, int column) const {
        return shown<QTreeWidget>()->topLevelItem(row)->text(column);
    }

    QString log() const { return mode.view().findChild<QPlainTextEdit*>()->toPlainText(); }
    const RecordedRun& run() const { return *mode.view().run(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(mode.focusWidget(), key, modifiers);
    }

    void click(const QString& name) const {
        QVERIFY2(shown<QAbstractButton>(name), qPrintable(name));
        QTest::mouseClick(shown<QAbstractButton>(name), Qt::LeftButton);
    }

    /// With the script's seed, by keys.
    void beginRun() const {
        press(Qt::Key_Down);
        QTest::keyClicks(mode.focusWidget(), "3");
        press(Qt::Key_Return);
    }

    void follow(const Script& script, int position) const {
        for (int next = run().replay().length(); next < position; ++next) {
            emit mode.findChild<DungeonStage*>()->commandChosen(script.commands[next]);
        }
    }

    mutable PlayMode mode{PlayMode::Host::Editor};
};

void answerNextBox(QMessageBox::ButtonRole role) {
    QTimer::singleShot(0, [role] {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        QVERIFY(box);
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == role) {
                button->click();
            }
        }
    });
}

constexpr auto victimsFolder = "FROSTLINE_TEST_VICTIM_FOLDER";
constexpr auto victimsLimit = "FROSTLINE_TEST_VICTIM_LIMIT";

/// What the process that is to be killed does. It prints each position that it has shown.
void playUntilKilled() {
    const SaveFixture saves;
    qputenv("XDG_DATA_HOME", qgetenv(victimsFolder));
    const Window window(saves.rules);
    window.click("continue");
    const int limit = std::min(qEnvironmentVariableIntValue(victimsLimit), saves.script.length());
    for (int position = window.run().replay().length(); position <= limit; ++position) {
        window.follow(saves.script, position);
        std::cerr << "shown " << position << '\n';
    }
    // Should the test itself die, this ends with it.
    std::cin.get();
    std::_Exit(1);
}

/// Kills it soon after it has shown the position, and returns the last that it showed.
int killPlayerAfter(int position, unsigned long microseconds, SaveFixture& saves) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(victimsFolder, saves.data.path());
    environment.insert(victimsLimit, QString::number(position + 20));
    environment.insert("TMPDIR", saves.data.path());
    QProcess player;
    player.setProcessEnvironment(environment);
    player.setReadChannel(QProcess::StandardError);
    player.start(QCoreApplication::applicationFilePath(), {"play_mode"});
    int shown = -1;
    const auto readOn = [&] {
        while (player.canReadLine()) {
            const QByteArray line = player.readLine();
            shown = line.startsWith("shown ") ? line.mid(6).trimmed().toInt() : shown;
        }
    };
    while (shown < position && player.waitForReadyRead(120'000)) {
        readOn();
    }
    QThread::usleep(microseconds);
    player.kill();
    player.waitForFinished();
    readOn();
    return player.exitStatus() == QProcess::CrashExit ? shown : -1;
}

} // namespace

class PlayModeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(victimsFolder)) {
            playUntilKilled();
        }
    }

    void aKilledProcessLosesNothingThatItShowed() {
        SaveFixture saves;
        saves.suspendAt(0);
        QRandomGenerator random(1);
        const int last = saves.script.length();
        int battles = 0;
        for (int target = saves.script.firstInBattle; target < last - 22;) {
            const int shown = killPlayerAfter(target, random.bounded(3000), saves);
            QVERIFY(shown >= target);
            const Save save = *saves.claim()->save();
            QCOMPARE(save.standing, Save::Standing::Current);
            const int saved = save.replay->length();
            QVERIFY(saved == shown || saved == shown + 1);
            QCOMPARE(stateHash(*save.game), saves.script.hashes[saved]);
            battles += save.game->state().battle ? 1 : 0;
            target += 21 + random.bounded(last / 5);
        }
        QVERIFY(battles > 0);
        QCOMPARE(killPlayerAfter(last, 0, saves), last);
        QVERIFY(!saves.claim()->save());
        QCOMPARE(saves.profile().career.runs, 1);
        const Replay whole = loadReplay(runsIn(recentRunsFolder()).value(0))->replay;
        EventLog log = EventLog::silent();
        QCOMPARE(stateHash(verify(whole, log)->game), saves.script.hashes.back());
    }

    void everyCommandAndTheDeathAreStoredBeforeTheyAreShown() {
        SaveFixture saves(doomedGame());
        const Window window(saves.rules);
        window.beginRun();
        int events = 0;
        connect(window.mode.view().findChild<QPlainTextEdit*>(), &QPlainTextEdit::textChanged,
                &window.mode, [&] {
                    ++events;
                    const GameState& state = window.run().game().state();
                    QCOMPARE(saves.profile().career.runs, state.isOver() ? 1 : 0);
                    const QString path =
                        state.isOver() ? runsIn(recentRunsFolder()).value(0) : saves.savePath();
                    QCOMPARE(loadReplay(path)->replay.length(), state.commands);
                });
        window.follow(saves.script, saves.script.length());
        QVERIFY(events > 0 && window.text().contains("Killed by Wisp"));
    }

    void aRealRunIsPlayedFromTitleToTitleByKeys() {
        SaveFixture saves(doomedGame());
        const Window window(saves.rules);
        QVERIFY(!window.shown<QPushButton>("continue")->isEnabled());
        window.beginRun();
        QVERIFY(!window.text().contains("Test run") && !window.shown<QAbstractButton>("cheats"));
        window.press(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(!window.shown<QTreeWidget>());
        window.follow(saves.script, saves.script.firstInBattle);
        QVERIFY(!window.mode.view().mayRetry());

        window.press(Qt::Key_Q, Qt::ShiftModifier);
        QVERIFY2(window.text().contains("In battle at depth 1"), qPrintable(window.text()));
        window.press(Qt::Key_Return);
        QVERIFY(window.text().contains("Wave 1") && window.log().contains("a battle opens"));
        window.follow(saves.script, saves.script.length());
        for (const char* fact : {"Killed by Wisp", "100, a new best", "veteran (lunge × 2)"}) {
            QVERIFY2(window.text().contains(fact, Qt::CaseInsensitive), qPrintable(window.text()));
        }

        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            window.press(key);
        }
        QCOMPARE(window.cell(0, 0), "100");
        window.press(Qt::Key_Right);
        QCOMPARE(window.cell(0, 1), "Killed by Wisp at depth 1.");
        window.press(Qt::Key_Right);
        QCOMPARE(window.cell(0, 2) + ", " + window.cell(0, 3), "Win 1000 battles, 0 of 1000");
        QCOMPARE(window.cell(1, 3), "Earned");

        const QSignalSpy leaves(&window.mode, &PlayMode::leaveRequested);
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Return);
        QCOMPARE(leaves.size(), 1);
    }

    void theEndScreensNewRunIsRealAndHasTheNewUnlocks() {
        SaveFixture saves(doomedGame());
        const Window window(saves.rules);
        window.beginRun();
        window.follow(saves.script, saves.script.length());
        window.click("dice");
        QVERIFY(window.run().isOpen() && !window.run().isTest());
        QCOMPARE(window.run().replay().start.options().unlocks.size(), 1U);
    }

    void aDailyRunAsksBeforeItAbandonsAnother() {
        SaveFixture saves;
        saves.suspendAt(4);
        Window window(saves.rules);
        answerNextBox(QMessageBox::RejectRole);
        window.click("dailyRun");
        QVERIFY(!window.mode.showsRun());
        QCOMPARE(saves.profile().runsAbandoned, 0);

        const Seed before = dailySeed(QDateTime::currentDateTime());
        answerNextBox(QMessageBox::DestructiveRole);
        window.click("dailyRun");
        QCOMPARE(saves.profile().runsAbandoned, 1);
        QVERIFY(window.text().contains("Daily run"));
        QVERIFY(window.run().replay().seed >= before &&
                window.run().replay().seed <= dailySeed(QDateTime::currentDateTime()));
    }

    void aTestRunIsMarkedAndSuspendsARealOne() {
        SaveFixture saves(doomedGame());
        Window window(saves.rules);
        window.beginRun();
        window.follow(saves.script, 2);
        QVERIFY(window.mode.startTest(saves.rules, {}, SaveFixture::seed).empty());
        QVERIFY(window.shown<QAbstractButton>("cheats"));
        QCOMPARE(window.text().count("Test run"), 1);
        window.follow(saves.script, saves.script.length());
        QCOMPARE(window.text().count("Test run"), 2);
        QVERIFY(!window.text().contains("Best score"));
        QCOMPARE(saves.profile().career.runs, 0);
        QCOMPARE(saves.resume()->replay().length(), 2);
    }

    void everyStartRefusesASeedWithALaterFloorThatFails() {
        const DataFolder data;
        const auto rules = minimalRules({"zones.cellars.width=20", "zones.cellars.height=20",
                                         R"(zones.cellars.monsters.count={"1": 0, "2": 500})"});
        Window window(rules);
        window.beginRun();
        QVERIFY2(window.text().contains("Lower monsters.count"), qPrintable(window.text()));
        QVERIFY(!window.mode.startTest(rules, {}, {3}).empty());
        QVERIFY(!window.mode.showsRun());
    }

    void aSecondWindowIsToldWhyItCannotContinue() {
        SaveFixture saves;
        saves.suspendAt(4);
        Window second(saves.rules);
        Window first(saves.rules);
        first.click("continue");
        first.follow(saves.script, 9);
        second.click("continue");
        QVERIFY(second.text().contains("Another window is playing"));
        second.click("newRun");
        QVERIFY(second.run().isTest());
        second.click("stop");

        first.click("stop");
        activate(second.mode);
        QVERIFY(!second.text().contains("Another window"));
        second.click("continue");
        QVERIFY(!second.run().isTest());
        QCOMPARE(second.run().replay().length(), 9);
    }

    void theTitleScreenTellsOfDamage() {
        SaveFixture saves;
        saves.suspendAt(4);
        const QByteArray valid = bytesOf(saves.savePath());
        overwrite(saves.savePath(), valid + "{\"comm");
        overwrite(saves.profilePath(), "{");
        const QString text = Window(saves.rules).text();
        QVERIFY2(text.contains("line 7") && text.contains("profile.damaged-1"), qPrintable(text));

        overwrite(saves.savePath(), valid + "?\n");
        const Window window(saves.rules);
        QVERIFY2(window.text().contains("run.frostrun: line 7"), qPrintable(window.text()));
        QCOMPARE(window.shown<QPushButton>("continue")->text(), "Continue as a test run");
    }

    void aWrongHashBeforeTheCheckpointIsNamedOnContinuing() {
        SaveFixture saves;
        saves.suspendAt(8);
        QByteArrayList lines = bytesOf(saves.savePath()).split('\n');
        lines[4].replace(lines[4].indexOf("hash") + 7, 16, QByteArray(16, '0'));
        overwrite(saves.savePath(), lines.join('\n'));
        const Window window(saves.rules);
        window.click("continue");
        QVERIFY(!window.run().isTest());
        QVERIFY2(window.log().contains("fault at line 5"), qPrintable(window.log()));
    }

    void aFailedWriteIsSaidOnceAndStaysOnScreen() {
        SaveFixture saves;
        Window window(saves.rules);
        window.beginRun();
        {
            const FullDisk full(bytesOf(saves.savePath()).size());
            window.follow(saves.script, 5);
        }
        QCOMPARE(window.log().count("not being saved"), 1);
        QVERIFY(window.text().contains("not being saved"));
        window.follow(saves.script, 6);
        QVERIFY(!window.text().contains("not being saved"));
    }

    void stoppingARunThatIsNotSavedSaysSo() {
        SaveFixture saves;
        const Window window(saves.rules);
        window.beginRun();
        window.follow(saves.script, 2);
        bool wasTold = false;
        {
            const FullDisk full(bytesOf(saves.savePath()).size());
            window.follow(saves.script, 5);
            QTimer::singleShot(0, &window.mode, [&] {
                wasTold = window.text().contains("could not be saved in full");
                QApplication::activeModalWidget()->close();
            });
            window.click("stop");
        }
        QVERIFY(wasTold);
        window.click("continue");
        QVERIFY(!window.run().isTest());
        QCOMPARE(window.run().replay().length(), 2);
    }

    void aFightCanBeRetriedAfterATakeOver() {
        SaveFixture saves;
        const auto run = saves.begin();
        saves.play(*run, saves.script.firstInBattle + 1);
        Window window(saves.rules);
        QVERIFY(!window.mode.takeOver(run->replay()));
        QVERIFY(window.text().contains("Test run"));
        QVERIFY(window.mode.view().mayRetry());
    }

    void f8SavesTheRunWithANoteAndAScreenshot() {
        SaveFixture saves(doomedGame());
        Window window(saves.rules);
        window.beginRun();
        window.press(Qt::Key_Question);
        QVERIFY(window.text().contains("Save a bug report"));
        window.press(Qt::Key_Escape);
        window.follow(saves.script, saves.script.length());
        const QImage screen = window.mode.grab().toImage();
        window.press(Qt::Key_F8);
        auto* dialog = window.shown<ReportDialog>();
        QVERIFY(dialog);
        dialog->findChild<QPlainTextEdit*>()->setPlainText("<b>氷</b>\n\"%1\"");
        const auto click = [&](const QString& text) {
            for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
                if (button->text().contains(text)) {
                    QTest::mouseClick(button, Qt::LeftButton);
                }
            }
        };

        overwrite(bugReportsFolder(), "in the way");
        click("Save");
        QVERIFY(window.text().contains("could not be saved"));
        QFile::remove(bugReportsFolder());
        click("Save");
        const QString path = runsIn(bugReportsFolder()).value(0);
        QVERIFY(window.text().contains(path) && window.log().contains(path));
        click("Path");
        QCOMPARE(QApplication::clipboard()->text(), path);

        const Replay replay = loadReplay(path)->replay;
        QCOMPARE(stateHash(*resume(replay)), saves.script.hashes.back());
        const ReplayNote& note = replay.notes.at(0);
        QCOMPARE(note.text, "<b>氷</b>\n\"%1\"");
        const QImage stored = QImage::fromData(QByteArray::fromBase64(note.screenshot.c_str()));
        QCOMPARE(stored.convertToFormat(screen.format()), screen);
        QCOMPARE(note.display.at("window_size"), "1280x640");
        QCOMPARE(note.display.at("animation"), "off");
        QVERIFY(note.display.contains("scale") && note.display.contains("theme") &&
                note.display.contains("language"));
    }
};

FROSTLINE_TEST(PlayModeTest)
#include "play_mode_test.moc"
