#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QJsonArray>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Finished record(const Folder& folder) {
    return folder.run("play m.json --seed 7 --bot random --record 氷.frostrun --json");
}

} // namespace

class ReplayCommandTest : public QObject {
    Q_OBJECT

private slots:
    /// FROSTLINE_RECORDED_RUNS sets how many, for a longer search.
    void botRunsVerifyInASecondProcess() {
        const Folder folder;
        QCOMPARE(folder.run("new s.json").exitCode, 0);
        const QStringList bots = {"random", "greedy", "planner"};
        for (int seed = 0;
             seed < std::max(3, qEnvironmentVariableIntValue("FROSTLINE_RECORDED_RUNS")); ++seed) {
            const QJsonObject played =
                folder
                    .run(QString("play s.json --seed %1 --bot %2 --record r.frostrun --json")
                             .arg(seed)
                             .arg(bots[seed % 3]))
                    .json();
            const Finished verified = folder.run("replay r.frostrun --json");
            QVERIFY(verified.exitCode == 0 && verified.json()["ok"].toBool() &&
                    verified.json()["diverged_at"].isNull());
            QVERIFY(played["commands"].toInt() > 0);
            for (const QString& key : played.keys()) {
                QCOMPARE(verified.json()[key], played[key]);
            }
        }
    }

    void aReplayIsAFileOfCommandsAndHasTheSameEvents() {
        const Folder folder;
        const Finished played = record(folder);
        QCOMPARE(folder.run("play m.json --seed 7 --commands 氷.frostrun --json").out, played.out);
        const QByteArray events = folder.run("play m.json --seed 7 --bot random --events").out;
        QVERIFY(events.contains("run_ended"));
        QCOMPARE(folder.run("replay 氷.frostrun --events").out, events);
        QCOMPARE(folder.run("replay 氷.frostrun --project m.json --events").out, events);
    }

    void cheatsAreRecordedAndARefusalLeavesTheRecordingAlone() {
        const Folder folder;
        const QByteArray cheats =
            "{\"cheat\":\"go_to_depth\",\"depth\":2}\n{\"cheat\":\"spawn\",\"enemy\":\"rat\"}\n";
        const QString words = "play m.json --seed 1 --commands c.jsonl --record r.frostrun --json";
        folder.write("c.jsonl", cheats);
        const Finished played = folder.run(words);
        folder.write("c.jsonl", "\n{\"command\":\"end_round\"}\n");
        const Finished refused = folder.run(words);
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.error.contains("c.jsonl: error: line 2: That can be done only in battle."));
        const QJsonObject verified = folder.run("replay r.frostrun --json").json();
        QVERIFY(verified["ok"].toBool() && verified["commands"] == 2 && verified["depth"] == 2);
        QCOMPARE(verified["hash"], played.json()["hash"]);
    }

    void anEditIsNamedByCommandAndField() {
        const Folder folder;
        record(folder);
        QCOMPARE(
            folder.run("replay 氷.frostrun --project m.json --set enemies.wisp.name=X").exitCode,
            0);
        const Finished tried =
            folder.run("replay 氷.frostrun --project m.json --set player.hp=61 --json");
        QCOMPARE(tried.exitCode, 1);
        QCOMPARE(tried.json()["diverged_at"], 0);
        QCOMPARE(
            tried.json().value("state_difference")["fields"][0],
            QJsonValue(QJsonObject{
                {"path", "player.hp"}, {"name", "Player › HP"}, {"recorded", 60}, {"now", 61}}));
        QCOMPARE(tried.json().value("event_difference")["now"]["event"], "damaged");
        QVERIFY(folder.run("replay 氷.frostrun --set player.hp=61")
                    .out.contains("Player › HP: recorded 60, now 61"));
    }

    void aTornFileWarnsAndADamagedOneFails() {
        const Folder folder;
        const int commands = record(folder).json()["commands"].toInt();
        const QByteArray whole = folder.read("氷.frostrun");
        folder.write("torn", whole.chopped(9));
        const Finished torn = folder.run("replay torn --json");
        QVERIFY(torn.exitCode == 0 && torn.error.contains("warning: line"));
        QCOMPARE(torn.json()["commands"], commands - 1);
        const Finished scripted = folder.run("play m.json --seed 7 --commands torn --json");
        QVERIFY(scripted.error.contains("warning: line") &&
                scripted.json()["hash"] == torn.json()["hash"]);
        QVERIFY(folder.run("play m.json --seed 8 --commands torn").error.contains("on seed 7"));
        QCOMPARE(folder.run("play m.json --seed 8 --commands torn --record ./torn").exitCode, 2);
        QCOMPARE(folder.read("torn"), whole.chopped(9));

        for (const char* line :
             {"oops\n", "{\"command\":\"wait\",\"hash\":\"0123456789abcdef\"}\n"}) {
            folder.write("damaged",
                         QByteArray::fromStdString(withLine(whole.toStdString(), 6, line)));
            const Finished damaged = folder.run("replay damaged --json");
            QVERIFY(damaged.exitCode == 1 && damaged.error.contains("error: line 6"));
            QVERIFY(damaged.json()["commands"] == 4 && damaged.json()["ok"] == false);
        }
        QCOMPARE(folder.run("replay m.json").exitCode, 2);
    }

    void recordingReplacesNothingButAReplay() {
        const Folder folder;
        const QByteArray project = folder.read("m.json");
        QCOMPARE(folder.run("play m.json --seed 1 --record m.json").exitCode, 2);
        QCOMPARE(folder.read("m.json"), project);
        QCOMPARE(folder.run("play m.json --seed 1 --record nowhere/r.frostrun").exitCode, 2);
        QCOMPARE(folder.run("play m.json --seed 1 --bot random --commands l.txt").exitCode, 2);
    }
};

FROSTLINE_TEST(ReplayCommandTest)
#include "replay_command_test.moc"
