#include "core/replay/verification.h"
#include "core/run/state_description.h"
#include "editor/files/profile_json.h"
#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "tests/editor/files/save_fixture.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Changes the first occurrence in that line, counted from 1.
QByteArray changed(const QByteArray& file, int line, const QByteArray& from, const QByteArray& to) {
    QByteArrayList lines = file.split('\n');
    lines[line - 1].replace(lines[line - 1].indexOf(from), from.size(), to);
    return lines.join('\n');
}

QByteArray withWrongHash(const QByteArray& file, int line) {
    const QByteArray text = file.split('\n')[line - 1];
    return changed(file, line, text.mid(text.indexOf("hash") + 7, 16), QByteArray(16, '0'));
}

/// Leaves the files as a kill at that position would.
void killAt(SaveFixture& saves, int position) {
    const auto run = saves.begin();
    saves.play(*run, position);
    const QByteArray save = bytesOf(saves.savePath());
    const QByteArray profile = bytesOf(saves.profilePath());
    run->close();
    overwrite(saves.savePath(), save);
    overwrite(saves.profilePath(), profile);
}

} // namespace

class RunSlotTest : public QObject {
    Q_OBJECT

private slots:
    void aKillAroundTheProfilesUpdateCountsTheRunOnce() {
        SaveFixture saves(doomedGame());
        const auto run = saves.begin();
        const QByteArray uncounted = bytesOf(saves.profilePath());
        saves.play(*run);
        const QByteArray ended = bytesOf(runsIn(recentRunsFolder()).value(0));

        overwrite(saves.profilePath(), uncounted);
        for (const char* news : {"has been counted. Killed by Wisp", "cannot continue"}) {
            overwrite(saves.savePath(), ended);
            QVERIFY(!saves.claim()->save());
            QVERIFY2(saves.news.last().contains(news), qPrintable(saves.news.last()));
            QCOMPARE(saves.profile().career.runs, 1);
            QCOMPARE(saves.profile().history.size(), 1U);
            QVERIFY(saves.profile().unlocks.contains("veteran"));
        }
    }

    void aCopyOfAFinishedRunIsATestRun() {
        SaveFixture saves;
        saves.suspendAt(10);
        const QByteArray copy = bytesOf(saves.savePath());
        saves.play(*saves.resume());
        const Profile profile = saves.profile();

        overwrite(saves.savePath(), copy);
        const auto run = saves.resume();
        QVERIFY(run->isTest() && run->replay().label.id != profile.history[0].id);
        saves.play(*run);
        QVERIFY(saves.profile() == profile);
    }

    void anOlderCopyOfTheCurrentRunIsATestRun() {
        SaveFixture saves;
        saves.suspendAt(10);
        const QByteArray older = bytesOf(saves.savePath());
        saves.play(*saves.resume(), 11);
        const QByteArray latest = bytesOf(saves.savePath());
        const QByteArray report =
            bytesOf(*saveBugReport(loadReplay(saves.savePath())->replay, {.text = "Odd"}));

        for (const QByteArray& save : {older, report, latest}) {
            overwrite(saves.savePath(), save);
            QCOMPARE(saves.resume()->isTest(), save != latest);
        }
    }

    void afterAKillACopyFromAnEarlierFloorIsATestRun() {
        SaveFixture saves;
        killAt(saves, saves.script.length() - 1);
        const QByteArray save = bytesOf(saves.savePath());
        overwrite(saves.savePath(), save.split('\n').mid(0, 5).join('\n'));
        QVERIFY(saves.resume()->isTest());
        overwrite(saves.savePath(), save);
        QVERIFY(!saves.resume()->isTest());
    }

    void afterAKillACopyFromAnEarlierRoundIsATestRun() {
        SaveFixture saves;
        const auto& commands = saves.script.commands;
        const auto roundEnd = std::ranges::find_if(commands, [](const Command& command) {
            return std::holds_alternative<EndRound>(command);
        });
        const auto position = static_cast<int>(roundEnd - commands.begin());
        auto run = saves.begin();
        saves.play(*run, position);
        const QByteArray copy = bytesOf(saves.savePath());
        saves.play(*run, position + 1);
        QVERIFY(run->game().state().battle);
        const QByteArray profile = bytesOf(saves.profilePath());
        run.reset();
        overwrite(saves.profilePath(), profile);
        overwrite(saves.savePath(), copy);
        QVERIFY(saves.resume()->isTest());
    }

    void killingAgainAndPuttingTheCopyBackGainsNothing() {
        SaveFixture saves;
        killAt(saves, 5);
        const QByteArray copy = bytesOf(saves.savePath());
        auto run = saves.resume();
        saves.play(*run, 7);
        const QByteArray profile = bytesOf(saves.profilePath());
        run.reset();
        overwrite(saves.profilePath(), profile);
        overwrite(saves.savePath(), copy);
        QVERIFY(saves.resume()->isTest());
    }

    void aRunContinuesOnItsOwnProject() {
        SaveFixture saves;
        saves.suspendAt(saves.script.firstInBattle + 1);
        saves.rules = minimalRules({"player.attack=50"});
        const auto run = saves.resume();
        saves.play(*run);
        QCOMPARE(stateHash(run->game()), saves.script.hashes.back());
    }

    void aNewRunAbandonsTheOldOne() {
        SaveFixture saves;
        killAt(saves, 7);
        const QByteArray old = bytesOf(saves.savePath());
        saves.begin();
        QCOMPARE(saves.profile().runsAbandoned, 1);
        QCOMPARE(saves.profile().history.at(0).commands, 7);
        QVERIFY(saves.profile().career == Career() && saves.profile().bestRuns.empty());
        QCOMPARE(bytesOf(runsIn(recentRunsFolder()).value(0)), old);
        overwrite(saves.savePath(), old);
        QVERIFY(saves.resume()->isTest());
    }

    void aTornLastLineIsDroppedWithAWarning() {
        for (const int lost : {1, 2, 30}) {
            SaveFixture saves;
            killAt(saves, 8);
            overwrite(saves.savePath(), bytesOf(saves.savePath()).chopped(lost));
            const std::optional<Problem> warning = saves.claim()->save()->fault;
            QCOMPARE(warning ? warning->place.line : 0, lost == 1 ? 0 : 9);

            const auto run = saves.resume();
            QVERIFY(!run->isTest());
            QCOMPARE(run->replay().length(), lost == 1 ? 8 : 7);
            saves.play(*run, 12);
            QCOMPARE(bytesOf(saves.savePath()).toStdString(), writeReplay(run->replay()));
        }
    }

    void aDamagedSaveNamesItsLineAndIsKept() {
        SaveFixture saves;
        killAt(saves, 8);
        const QByteArray valid = bytesOf(saves.savePath());
        int number = 0;
        for (const QByteArray& damaged : {changed(valid, 5, "{", "?"), withWrongHash(valid, 5)}) {
            overwrite(saves.savePath(), damaged);
            const auto run = saves.resume();
            QVERIFY(run->isTest());
            QCOMPARE(stateHash(run->game()), saves.script.hashes[3]);
            saves.begin();
            QCOMPARE(bytesOf(saves.folder + QString("/run.damaged-%1.frostrun").arg(++number)),
                     damaged);
        }
        overwrite(saves.savePath(), "");
        QVERIFY(!RecordedRun::continueIn(*saves.claim()));
    }

    void aWrongHashBeforeTheCheckpointCostsNothing() {
        SaveFixture saves;
        saves.suspendAt(8);
        overwrite(saves.savePath(), withWrongHash(bytesOf(saves.savePath()), 5));
        QVERIFY(!saves.resume()->isTest());
    }

    void aDamagedProfileIsSetAsideAndTheRunGoesOn() {
        SaveFixture saves;
        saves.suspendAt(8);
        const QByteArray valid = bytesOf(saves.profilePath());
        const std::pair<QByteArray, const char*> cases[] = {
            {"", "line 1"},
            {valid.left(60), "line 5"},
            {"[]", "must be an object"},
            {"{}", "not one that a profile holds"},
            {QByteArray(valid).replace("\"victories\": 0", "\"victories\": -1"),
             "career.victories"},
            {QByteArray(valid).replace("regular", "odd"), "current_run.kind"}};
        for (int number = 0; const auto& [damaged, place] : cases) {
            overwrite(saves.profilePath(), damaged);
            QVERIFY(!saves.resume()->isTest());
            const QString aside = saves.folder + QString("/profile.damaged-%1.json").arg(++number);
            QVERIFY(QFile::exists(aside));
            QCOMPARE(bytesOf(aside), damaged);
            QVERIFY2(saves.news.last().contains(aside) && saves.news.last().contains(place),
                     qPrintable(saves.news.last()));
        }
    }

    void aNewerProfileIsLeftAlone() {
        SaveFixture saves;
        saves.suspendAt(1);
        const QByteArray newer = R"({"format": "frostline-profile", "version": 2})";
        overwrite(saves.profilePath(), newer);
        QCOMPARE(saves.claim().problem().kind.code, "unreadable_profile");
        QCOMPARE(bytesOf(saves.profilePath()), newer);
    }

    void oneWindowHasTheSlotAtATime() {
        SaveFixture saves;
        const auto run = saves.begin();
        QCOMPARE(saves.claim().problem().kind.code, "in_use");
        run->close();
        overwrite(saves.profilePath() + ".lock", "");
        QVERIFY(saves.claim());
    }

    void aProfileOfVersion1ReadsAndWritesTheSame() {
        const std::string text = readSource("tests/data/version_1/profile.json");
        const Profile profile = *readProfile(text);
        QVERIFY((profile.career == Career{1, 0, 4, 2, 240}));
        QCOMPARE(profile.currentRun->seed, Seed{18446744073709551615U});
        QCOMPARE(writeProfile(profile), text);
    }

    void theListsAreOrderedAndBounded() {
        SaveFixture saves;
        const auto run = saves.begin(RunKind::Test);
        GameState state = run->game().state();
        state.outcome = Outcome::Victory;
        Profile profile;
        for (int count = 0; count < 300; ++count) {
            state.battlesWon = count * 7 % 300;
            profile.finishRun(run->replay(), Game(saves.rules, state));
        }
        QCOMPARE(profile.career.runs, 300);
        QCOMPARE(profile.history.size(), Profile::mostHistory);
        QCOMPARE(profile.history.front().battlesWon, 293);
        QCOMPARE(profile.bestRuns.front().battlesWon, 299);
        QCOMPARE(profile.bestRuns.back().battlesWon, 290);
    }

    void aLockLeftByAnotherMachineHidesNothing() {
        SaveFixture saves;
        saves.suspendAt(3);
        overwrite(saves.profilePath() + ".lock",
                  "1\nfrostline\nelsewhere\n0123456789abcdef\nboot\n");
        QCOMPARE(saves.resume()->replay().length(), 3);
    }

    void aRunThatCorrectedRulesPlayDifferentlyStillContinues() {
        for (const auto& [name, kept] : {std::pair{"thorns", 2}, {"boss_without_room", 0}}) {
            SaveFixture saves;
            Replay old =
                loadReplay(
                    sourcePath(QString("tests/data/cases/rules/%1.rules_1.frostrun").arg(name)))
                    ->replay;
            old.label = {.kind = RunKind::Regular, .id = "old"};
            EventLog log = EventLog::silent();
            const Verification verified = *verify(old, log);
            QVERIFY(verified.divergence && verified.divergence->problem.arguments.at(0) == "1");
            QVERIFY(!saves.claim()->begin(old, verified.game));

            const auto run = saves.resume();
            QVERIFY(!run->isTest() && run->replay().length() == kept && !run->apply(Wait{}, log));
            run->close();
            QVERIFY(!verify(loadReplay(saves.savePath())->replay, log)->divergence);
            QVERIFY(!saves.resume()->isTest());
            QCOMPARE(saves.news.filter("has been corrected").size(), 1);
            QCOMPARE(loadReplay(runsIn(recentRunsFolder()).at(0))->replay.length(), old.length());
        }
    }
};

FROSTLINE_TEST(RunSlotTest)
#include "run_slot_test.moc"
