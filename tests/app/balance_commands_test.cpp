#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace frostline::test;

namespace {

constexpr const char* smallDungeon =
    " --set zones.cellars.width=40 --set zones.cellars.height=24 --set player.hp=25";

QJsonObject figureOf(const QJsonObject& report, const QString& key) {
    return report["figures"].toObject()[key].toObject();
}

QString simulate(const QString& flags) {
    return "simulate m.json " + flags + smallDungeon;
}

} // namespace

class BalanceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aReportIsOfTheRunsThatPlayShows() {
        const Folder folder;
        int wins = 0;
        int depths = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            const QJsonObject run =
                folder.run(QString("play m.json --json --seed %1").arg(seed) + smallDungeon).json();
            wins += run["outcome"] == "victory" ? 1 : 0;
            depths += run["depth"].toInt();
        }
        QVERIFY(wins > 0 && wins < 10);
        const QJsonObject report = folder.run(simulate("--seeds 1..10 --json --csv r.csv")).json();
        QCOMPARE(report["runs"], 10);
        QCOMPARE(report["win_rate"], wins / 10.0);
        QCOMPARE(report["mean_depth"], depths / 10.0);
        QCOMPARE(report["stalled"], 0);
        QVERIFY(figureOf(report, "win_rate")["low"].toDouble() < wins / 10.0);
        QVERIFY(folder.read("r.csv").contains("lowest_seed\r\nwin_rate,," +
                                              QByteArray::number(wins / 10.0) + ','));
    }

    void threadsAndSplitRangesChangeNoByte() {
        const Folder folder;
        const QByteArray whole =
            folder.run(simulate("--seeds 1..60 --json --threads 1 --csv whole.csv")).out;
        QCOMPARE(folder.run(simulate("--seeds 1..60 --json --threads 3")).out, whole);
        folder.write("a.json", folder.run(simulate("--seeds 1..1 --json")).out);
        folder.write("b.json", folder.run(simulate("--seeds 2..37 --json")).out);
        folder.write("c.json", folder.run(simulate("--seeds 38..60 --json")).out);
        folder.write("ca.json", folder.run("merge c.json a.json --json").out);
        QCOMPARE(folder.run("merge ca.json b.json --json --csv merged.csv").out, whole);
        QCOMPARE(folder.read("merged.csv"), folder.read("whole.csv"));
        QVERIFY(folder.run("merge a.json c.json").error.contains("between 1 and 38"));
        QCOMPARE(folder.run("merge a.json b.json --expect win_rate=99%..100%").exitCode, 1);
    }

    void reportsThatDoNotAddUpAreRefused() {
        const Folder folder;
        const QByteArray report = folder.run(simulate("--seeds 1..5 --json")).out;
        folder.write("a.json", report);
        const std::pair<QByteArray, const char*> cases[] = {
            {folder.run(simulate("--seeds 5..9 --json")).out, "Seed 5 is counted twice"},
            {folder.run(simulate("--seeds 6..9 --json --bot random")).out, "setting.bot"},
            {folder.run(simulate("--seeds 6..9 --json --hp 3")).out, "setting.options"},
            {folder.run("simulate m.json --seeds 6..9 --json").out, "setting.project"},
            {QByteArray(report).replace(R"("version":1)", R"("version":2)"), "later Frostline"},
            {QByteArray(report).replace(R"("trials":5)", R"("trials":0)"), "sums"},
            {QByteArray(report).replace("1..5", "6..99"), "runs"},
            {folder.read("m.json"), "not a report"}};
        for (const auto& [other, cause] : cases) {
            folder.write("b.json", other);
            const Finished merge = folder.run("merge a.json b.json");
            QCOMPARE(merge.exitCode, 2);
            QVERIFY2(merge.error.contains("b.json") && merge.error.contains(cause),
                     qPrintable(merge.error));
        }
    }

    void reportsOfOtherBotsDoNotAddUpButARenamedDesignsDo() {
        const Folder folder;
        folder.write("a.json", folder.run(simulate("--seeds 1..2 --json")).out);
        const auto mergedWith = [&](const QByteArray& report) {
            folder.write("b.json", report);
            return folder.run("merge a.json b.json");
        };
        for (const QString flag : {"skill 0.5", "ignore ice", "typical"}) {
            const Finished mixed =
                mergedWith(folder.run(simulate("--seeds 3..4 --json --" + flag)).out);
            QVERIFY2(mixed.exitCode == 2 && mixed.error.contains("not the same"), qPrintable(flag));
        }
        QByteArray renamed =
            folder.run(simulate("--seeds 3..4 --json --set enemies.rat.name=Ratty")).out;
        QCOMPARE(mergedWith(renamed).exitCode, 0);
        QVERIFY(
            mergedWith(renamed.replace("\"bots\":2,", "")).error.contains("version 1 of the bots"));
    }

    void sumsBeyond64BitsMerge() {
        const Folder folder;
        QJsonObject report = folder.run(simulate("--seeds 1..1 --json")).json();
        QJsonObject score = figureOf(report, "mean_score");
        score["sums"] =
            QJsonObject{{"seeds", 1},          {"amount", 5e9},
                        {"trials", 1},         {"amount_squared", "25000000000000000000"},
                        {"trials_squared", 1}, {"amount_by_trials", 5e9}};
        report["figures"] = QJsonObject{{"mean_score", score}};
        folder.write("a.json", QJsonDocument(report).toJson());
        QCOMPARE(figureOf(folder.run("merge a.json --json").json(), "mean_score")["sums"],
                 score["sums"]);
    }

    void aFightFromArrivalsIsTheOneThatPlayShowsOrSaysWhyThereIsNone() {
        const Folder folder;
        const QString fight = " --enemy wisp --depth 2 --typical --json";
        const QJsonObject report = folder.run(simulate("--seeds 7..7" + fight)).json();
        const QJsonObject run =
            folder.run("play m.json --seed 7 --record r.frostrun" + fight + smallDungeon).json();
        QCOMPARE(report["wins"], run["outcome"] == "victory" ? 1 : 0);
        QCOMPARE(figureOf(report, "mean_rounds")["value"].toInt(),
                 folder
                     .run("play m.json --seed 7 --events --enemy wisp --depth 2 --typical" +
                          QString(smallDungeon))
                     .out.count("round_started"));
        QCOMPARE(folder.run("replay r.frostrun").exitCode, 0);

        const Finished stopped = folder.run(simulate("--set enemies.rat.hp=0" + fight));
        QVERIFY(stopped.exitCode == 1 && stopped.error.contains("no arrivals") &&
                !stopped.json().contains("win_rate"));
    }

    void aStalledRunIsNotALossWithoutAWord() {
        const Folder folder;
        const QString endless =
            " m.json --seeds 1..1 --set zones.cellars.boss=rat --set zones.cellars.last_depth=1"
            " --set zones.cellars.monsters.count=0 --set player.hp=9999 --set enemies.rat.speed=10 "
            "--set enemies.rat.defence=99"
            " --set enemies.rat.attack=0 --set enemies.rat.hp=9999 --set enemies.rat.traits.t={} "
            "--set enemies.rat.traits.t.trigger=damaged --set 'enemies.rat.traits.t.effects=heal "
            "9'";
        for (const char* command : {"simulate", "compare", "sweep --field ice.min_wave=1,2"}) {
            QVERIFY2(folder.run(command + endless).error.contains("stalled"), command);
        }
    }

    void aBandFailsTheBuild() {
        const Folder folder;
        const QString fights = "simulate m.json --enemy wisp --seeds 1..50 --expect ";
        QCOMPARE(folder.run(fights + "win_rate=0.9..1 --expect mean_rounds=2..4").exitCode, 0);
        const Finished missed = folder.run(fights + "win_rate=15%..40%");
        QCOMPARE(missed.exitCode, 1);
        QVERIFY(missed.error.contains("outside the band of 15.0% to 40.0%"));
        QCOMPARE(folder.run(fights + "enemy_cost.rat=0..9").exitCode, 1);
    }

    void compareTakesAnEditOrAFile() {
        const Folder folder;
        const QString flags = " --enemy wisp --seeds 1..100";
        const Finished edited =
            folder.run("compare m.json --set enemies.wisp.hp=80 --json" + flags);
        QCOMPARE(figureOf(edited.json(), "mean_rounds")["verdict"], "higher");
        folder.write("n.json", folder.read("m.json").replace(R"("hp": 40)", R"("hp": 80)"));
        QCOMPARE(folder.run("compare m.json n.json --json" + flags).out, edited.out);
        QVERIFY(folder.run("compare m.json n.json --set-both enemies.wisp.hp=9" + flags)
                    .out.contains("changed on no seed"));
        QVERIFY(folder
                    .run("compare m.json --set enemies.wisp.hp=44 --figure mean_hp_lost --enemy "
                         "wisp --seeds 1..40")
                    .out.contains("within noise"));
        QVERIFY(folder.run("compare m.json n.json --set enemies.wisp.hp=0" + flags)
                    .error.startsWith("n.json"));
    }

    void sweepAndTuneAgreeWithBattle() {
        const Folder folder;
        const auto costAt = [&](int hp, const QString& seeds) {
            return folder
                .run(QString("battle m.json --enemy wisp --json --set enemies.wisp.hp=%1 --seeds ")
                         .arg(hp) +
                     seeds)
                .json()
                .value("mean_hp_lost");
        };
        const QString flags = " m.json --enemy wisp --json --seeds 1..200 --field enemies.wisp.hp";
        const QJsonArray cells =
            folder.run("sweep" + flags + "=20..60:3 --field ice.spawn_chance=0,1")
                .json()["cells"]
                .toArray();
        QCOMPARE(cells.size(), 6);
        QCOMPARE(cells[5]["values"].toArray(), (QJsonArray{60, 1.0}));
        QCOMPARE(figureOf(cells[5].toObject(), "mean_hp_lost").value("value"),
                 costAt(60, "1..200"));

        const Finished tuned =
            folder.run("tune" + flags + " --target mean_hp_lost=10 --tolerance 1.5");
        const QJsonObject result = tuned.json();
        QCOMPARE(tuned.exitCode, 0);
        QCOMPARE(result["confirmed"]["figure"]["value"],
                 costAt(result["value"].toInt(), result["fresh_seeds"].toString()));
        const Finished missed = folder.run("tune" + flags + "=1..50 --target mean_hp_lost=10");
        QCOMPARE(missed.exitCode, 1);
        QCOMPARE(missed.json()["verdict"], "out_of_reach");
    }

    void anIdStaysTextInASpreadsheet() {
        const Folder folder;
        folder.write("n.json",
                     folder.read("m.json").replace(R"("pages": {)", R"("pages": {"=a,b": {},)"));
        folder.run("simulate n.json --seeds 1..1 --csv r.csv");
        QVERIFY(folder.read("r.csv").contains("page_plays,\"'=a,b\",0,"));
    }

    void aPipeIsNotReplaced() {
        const Folder folder;
        const Finished refused =
            folder.run("simulate m.json --seeds 1 --csv pipe.csv", "mkfifo pipe.csv;");
        QCOMPARE(refused.exitCode, 2);
        QVERIFY(refused.error.contains("pipe, and only"));
    }

    void badFlagsNameTheirCause() {
        const Folder folder;
        const QByteArray project = folder.read("m.json");
        folder.write("other.frostline.json", project);
        const std::pair<const char*, const char*> cases[] = {
            {"simulate m.json --expect win_rate=15..40", "share"},
            {"simulate m.json --expect win_rate=0,1..0,4", "not a number"},
            {"simulate m.json --expect win_rate=0.4..0.1", "rising"},
            {"simulate m.json --expect enemy_cost.wips=1..2", "enemy_cost.wisp"},
            {"simulate m.json --enemy wisp --expect survival.1=0..1", "single fight"},
            {"simulate m.json --seeds 1..100000001", "at most"},
            {"simulate m.json --seeds 1 --csv m.json", "never overwrites"},
            {"simulate m.json --seeds 1 --csv other.frostline.json", "This is a project"},
            {"simulate m.json --seeds 1-20", "rising range"},
            {"compare m.json", "second version"},
            {"sweep m.json --field player.hp", "which values"},
            {"sweep m.json --field player.hp=1..99:51", "2 to 50"},
            {"sweep m.json --field player.hp=0..9", "range"},
            {"sweep m.json --field player.hp=1,2 --field player.hp=3,4", "different"},
            {"tune m.json --field enemies.wisp.seat.type --target win_rate=0.5", "not a number"},
            {"tune m.json --field player.hp --target win_rate", "its target"}};
        for (const auto& [words, cause] : cases) {
            const Finished refused = folder.run(words);
            QVERIFY2(refused.exitCode == 2 && refused.error.contains(cause),
                     qPrintable(words + (": " + refused.error)));
        }
        QCOMPARE(folder.read("m.json"), project);
    }
};

FROSTLINE_TEST(BalanceCommandsTest)
#include "balance_commands_test.moc"
