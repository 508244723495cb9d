#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Seeds from 1, in `runs/`.
void recordRuns(const Folder& folder, int count) {
    for (int seed = 1; seed <= count; ++seed) {
        folder.run(QString("play m.json --seed %1 --record runs/%1.frostrun").arg(seed),
                   "mkdir -p runs;");
    }
}

} // namespace

class ReplayFoldersTest : public QObject {
    Q_OBJECT

private slots:
    void aReportOfRecordedBotRunsEqualsTheirSimulation() {
        const Folder folder;
        recordRuns(folder, 6);
        folder.run("play m.json --seed 1 --set player.hp=9 --record runs/other.frostrun");
        folder.write("runs/bad.frostrun", "nonsense");
        const Finished reported = folder.run("report runs --json");
        const QJsonValue report = reported.json();
        const QJsonValue simulated = folder.run("simulate m.json --seeds 1..6 --json").json();
        QCOMPARE(report["runs"], 6);
        QCOMPARE(report["win_rate"], simulated["win_rate"]);
        QCOMPARE(report["figures"], simulated["figures"]);
        QCOMPARE(report["other_versions"][0]["runs"], 1);
        QVERIFY(reported.error.contains("bad.frostrun"));
    }

    void aCheatedRunCountsOnlyIfAsked() {
        const Folder folder;
        recordRuns(folder, 1);
        folder.write("cheat.txt", R"({"cheat": "heal"})");
        QCOMPARE(
            folder.run("play m.json --seed 2 --commands cheat.txt --record runs/cheat.frostrun")
                .error,
            "");
        QCOMPARE(folder.run("report runs --json").json()["runs"], 1);
        QCOMPARE(folder.run("report runs --json --cheated").json()["runs"], 2);
    }

    void updatingRecordsAgainOnlyWhatStillPlays() {
        const Folder folder;
        recordRuns(folder, 2);
        folder.write("runs/1.frostrun",
                     folder.read("runs/1.frostrun") + "{\"note\":\"Keep me\"}\n");
        folder.write("runs/a<b>&.frostrun", "nonsense");
        const Finished failed =
            folder.run("replay runs --project m.json --set player.hp=61 --junit out.xml");
        QCOMPARE(failed.exitCode, 1);
        QVERIFY(folder.read("out.xml").contains("failures=\"3\"") &&
                folder.read("out.xml").contains("a&lt;b&gt;&amp;"));

        const QByteArray before = folder.read("runs/1.frostrun");
        folder.run("replay runs --project m.json --set enemies.wisp.hp=400 --update");
        QCOMPARE(folder.read("runs/1.frostrun"), before);
        const QJsonValue updated =
            folder.run("replay runs --project m.json --set player.hp=61 --update --json").json();
        QCOMPARE(updated["replays"][0]["updated"], true);
        QCOMPARE(updated["replays"][2]["ok"], false);
        QVERIFY(folder.read("runs/1.frostrun").contains("Keep me"));
        QCOMPARE(
            folder.run("replay runs/1.frostrun runs/2.frostrun --project m.json --set player.hp=61")
                .exitCode,
            0);
    }

    void updatingLeavesADamagedFileAloneAndTellsOfAnotherOutcome() {
        const Folder folder;
        folder.run("play m.json --seed 1 --set player.hp=1 --record death.frostrun");
        QVERIFY(folder.run("replay death.frostrun --project m.json --update")
                    .out.contains("was “Death”, and is now “Unfinished”"));
        QByteArray damaged = folder.read("death.frostrun");
        damaged.replace(damaged.lastIndexOf("hash") + 7, 16, "0000000000000000");
        folder.write("death.frostrun", damaged);
        QCOMPARE(folder.run("replay death.frostrun --project m.json --update").exitCode, 1);
        QCOMPARE(folder.read("death.frostrun"), damaged);
    }

    void expectationsStandInForHashesAndSurviveAnUpdate() {
        const Folder folder;
        recordRuns(folder, 1);
        QCOMPARE(folder.run("expect runs/1.frostrun --must 'depth > 1' --never 'hp > 99'").exitCode,
                 0);
        QCOMPARE(folder.run("expect runs/1.frostrun --must no_such").exitCode, 2);
        for (const QString runs : {"runs", "runs/1.frostrun"}) {
            QCOMPARE(folder.run("replay " + runs + " --set player.hp=61").exitCode, 0);
            const Finished broken = folder.run("replay " + runs + " --set player.hp=100");
            QVERIFY(broken.exitCode == 1 && broken.out.contains("Never: hp > 99"));
        }
        const QByteArray before = folder.read("runs/1.frostrun");
        QCOMPARE(folder.run("replay runs --set player.hp=100 --update").exitCode, 1);
        QCOMPARE(folder.read("runs/1.frostrun"), before);
        QCOMPARE(folder.run("replay runs --set player.hp=61 --update --json")
                     .json()["replays"][0]["updated"],
                 true);
        QCOMPARE(folder.run("expect runs/1.frostrun").out, "Must: depth > 1\nNever: hp > 99\n");
        QCOMPARE(folder.run("expect runs/1.frostrun --clear").out, "It has no expectations.\n");
    }

    void aBugReportIsNotCountedBesideItsRunAndOtherStartsAreKeptApart() {
        const Folder folder;
        recordRuns(folder, 1);
        const QByteArray run =
            folder.read("runs/1.frostrun").replace(R"("kind":"test")", R"("kind":"test","id":"x")");
        folder.write("runs/1.frostrun", run);
        folder.write("runs/0.frostrun", run.split('\n').first(9).join('\n'));
        folder.run("play m.json --seed 2 --depth 2 --record runs/deep.frostrun");
        const QJsonValue report = folder.run("report runs --json").json();
        QCOMPARE(report["runs"], 1);
        QCOMPARE(report["unfinished"], 0);
        QCOMPARE(report["copies"], 1);
        QCOMPARE(report["other_versions"][0]["start"], "other");
        QCOMPARE(folder.run("report runs/0.frostrun --finished").exitCode, 2);
    }

    void aSoundCopyCountsInPlaceOfADamagedRun() {
        const Folder folder;
        recordRuns(folder, 1);
        const QByteArray run =
            folder.read("runs/1.frostrun").replace(R"("kind":"test")", R"("kind":"test","id":"x")");
        folder.write("runs/1.frostrun", QByteArray(run).replace("end_round", "end_it"));
        for (const QString name : {"0", "2"}) {
            folder.write("runs/" + name + ".frostrun", run.split('\n').first(9).join('\n'));
            QCOMPARE(folder.run("report runs/1.frostrun runs/" + name + ".frostrun --json")
                         .json()["runs"],
                     1);
            QCOMPARE(folder.run("report runs/" + name + ".frostrun runs/1.frostrun --json")
                         .json()["runs"],
                     1);
        }
    }

    void expectTakesSeveralConditionsOfOneKind() {
        const Folder folder;
        recordRuns(folder, 1);
        QCOMPARE(folder
                     .run("expect runs/1.frostrun --must 'depth>1' --must 'hp>0' --never 'hp>99' "
                          "--never 'hp>98'")
                     .out,
                 "Must: depth>1\nMust: hp>0\nNever: hp>99\nNever: hp>98\n");
    }

    void aDifferenceNamesTheEnemyAndTheRefusalItsCause() {
        const Folder folder;
        recordRuns(folder, 1);
        const QString said = folder.run("replay runs/1.frostrun --set enemies.wisp.hp=400").out;
        QVERIFY2(said.contains(
                     QRegularExpression("氷の鬼火 at \\d+, \\d+ › HP: recorded \\d+, now 400")),
                 qPrintable(said));
        QVERIFY(said.contains(QRegularExpression("is refused: .*氷の鬼火 still has \\d+ HP")));
    }

    void theCommandThatIsFoundIsTheOneToCut() {
        const Folder folder;
        recordRuns(folder, 1);
        const int reached = folder.run("replay runs/1.frostrun --until 'depth > 1' --json")
                                .json()["reached_at"]
                                .toInt();
        const QJsonObject cut =
            folder
                .run(QString("cut runs/1.frostrun part.frostrun --from %1 --to %1 --json")
                         .arg(reached))
                .json();
        QCOMPARE(cut["commands"], 1);
        QVERIFY(folder.read("part.frostrun").contains("descend"));
        QCOMPARE(folder.run("replay part.frostrun --json").json()["hash"], cut["hash"]);
        QCOMPARE(folder.run("cut part.frostrun part.frostrun --from 0").exitCode, 2);
        QCOMPARE(folder.run("shrink part.frostrun small.frostrun --where 'no_such > 1'").exitCode,
                 2);
    }

    void aReplayStandsForItsProjectAndIsNeverOverwrittenByIt() {
        const Folder folder;
        recordRuns(folder, 1);
        const QByteArray before = folder.read("runs/1.frostrun");
        QCOMPARE(folder.run("simulate runs/1.frostrun --seeds 1..3").out,
                 folder.run("simulate m.json --seeds 1..3").out);
        const QJsonValue blamed = folder
                                      .run("blame runs/1.frostrun m.json --set player.hp=70 --set "
                                           "name=Other --replay runs/1.frostrun --json")
                                      .json();
        QCOMPARE(blamed["culprits"], QJsonValue(QJsonArray{"player.hp"}));
        QCOMPARE(folder.run("format runs/1.frostrun").exitCode, 2);
        QCOMPARE(folder.read("runs/1.frostrun"), before);
    }
};

FROSTLINE_TEST(ReplayFoldersTest)
#include "replay_folders_test.moc"

#include <QRegularExpression>
