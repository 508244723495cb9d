#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

QString twoGoals() {
    return R"( --set 'goals.easy={"enemy": "wisp", "low": 0.9}' --set 'goals.cost={"enemy": "wisp", "figure": "mean_hp_lost", "low": 15, "high": 20, "versus": {"set": "enemies.wisp.hp=1"}}')";
}

} // namespace

class StudyCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void rangesMergeIntoTheWholeWhateverTheThreads() {
        const Folder folder;
        for (const QString& command : QStringList{
                 "worth m.json --of pages --enemy wisp --figure mean_hp_lost --all-seeds",
                 "worth m.json --of matchups",
                 "blame m.json --set enemies.wisp.hp=150 --set name=B --enemy wisp --all-seeds",
                 "goals m.json --all-seeds" + twoGoals(), "coverage m.json"}) {
            folder.write("a.json", folder.run(command + " --json --seeds 1..30 --threads 1").out);
            folder.write("b.json", folder.run(command + " --json --seeds 31..80").out);
            const Finished whole =
                folder.run(command + " --json --seeds 1..80 --threads 3 --csv whole.csv");
            const Finished merged = folder.run("merge b.json a.json --json --csv merged.csv");
            QVERIFY2(!whole.json().isEmpty() && merged.out == whole.out,
                     qPrintable(command + whole.error + merged.error));
            QCOMPARE(merged.exitCode, whole.exitCode);
            QCOMPARE(folder.read("merged.csv"), folder.read("whole.csv"));
            QCOMPARE(folder.run("merge a.json b.json").out,
                     folder.run(command + " --seeds 1..80").out);
        }
    }

    void whatDoesNotAddUpIsRefused() {
        const Folder folder;
        const QString worth = "worth m.json --of pages --enemy wisp --json ";
        folder.write("a.json", folder.run(worth + "--seeds 1..9").out);
        folder.write("without.json", folder.run(worth + "--seeds 10..19 --without").out);
        folder.write("early.json", folder.run("goals m.json --json --seeds 1..9" + twoGoals()).out);
        folder.write("damaged.json",
                     folder.read("a.json").replace("\"changed_seeds\":0", "\"changed_seeds\":-4"));
        QCOMPARE(folder.run("merge a.json without.json").exitCode, 2);
        QVERIFY(folder.run("merge early.json").error.contains("--all-seeds"));
        QCOMPARE(folder.run("merge damaged.json").exitCode, 2);
    }

    void tuningGivesValuesThatMeetTheGoals() {
        const Folder folder;
        QCOMPARE(folder.run("format m.json" + twoGoals()).exitCode, 0);
        const Finished missed = folder.run("goals m.json --json");
        QCOMPARE(missed.exitCode, 1);
        QCOMPARE(QJsonValue(missed.json())["goals"][0]["verdict"], "missed");
        const QJsonObject tuning =
            folder.run("tune m.json --goals --field enemies.wisp.hp --json").json();
        QCOMPARE(tuning["verdict"], "reached");
        QCOMPARE(folder
                     .run(QString("goals m.json --set enemies.wisp.hp=%1")
                              .arg(tuning["values"]["enemies.wisp.hp"].toInt()))
                     .exitCode,
                 0);
    }

    void theFlagsToKeepATuningIncludeThoseThatWereSet() {
        const Folder folder;
        const QString said =
            folder.run("tune m.json --goals --field 'enemies[*].hp*'" + twoGoals()).out;
        QCOMPARE(folder.run("format m.json " + said.section("with: ", -1).trimmed()).exitCode, 0);
        const Finished checked = folder.run("goals m.json");
        QVERIFY(checked.exitCode == 0 && checked.out.contains("cost"));
    }

    void aBadQuestionIsNamed() {
        const Folder folder;
        for (const auto& [words, named] : QList<std::pair<QString, QString>>{
                 {"worth m.json --of pages --figure wins", "wins"},
                 {"worth m.json --of gems", "gems"},
                 {"blame m.json m.json", "no change"},
                 {"goals m.json --goal fair", "fair"},
                 {R"(goals m.json --set 'goals.odd={"low": 0.5, "high": 0.1}')", "goals.odd.low"},
                 {R"(check m.json --seeds 1 --set 'goals.odd={"figure": "fun", "low": 1}')", "fun"},
                 {"tune m.json --goals --field 'enemies[tag=undead].hp'" + twoGoals(), "undead"},
                 {"tune m.json --goals --field player.hp --bot random" + twoGoals(), "--bot"}}) {
            const Finished finished = folder.run(words);
            QVERIFY2(finished.exitCode != 0 && (finished.error + finished.out).contains(named),
                     qPrintable(words + finished.error));
        }
    }

    void aFolderOfRunsIsCoveredAndABadFileSkipped() {
        const Folder folder;
        folder.run("play m.json --seed 1 --record runs/one.frostrun", "mkdir runs;");
        folder.write("runs/bad.frostrun", "nonsense");
        const Finished covered = folder.run("coverage m.json runs --json --set 'pages.spare={}'");
        QVERIFY2(covered.error.contains("bad.frostrun"), qPrintable(covered.error));
        QCOMPARE(covered.json()["runs"], 1);
        QCOMPARE(
            covered.json()["unused"],
            folder.run("coverage m.json --seeds 1 --json --set 'pages.spare={}'").json()["unused"]);
    }

    void aComparisonTakesTheLaterKitIfTheEarlierIsLost() {
        const Folder folder;
        folder.write("rich.json", folder.read("m.json"));
        folder.run("format rich.json --set 'pages.spare={}' --set player.deck.spare=1 --set "
                   "'counters.coins={}' ");
        folder.run("format m.json --set 'counters.coins={}'");
        const Finished compared = folder.run(
            "compare rich.json m.json --enemy wisp --seeds 1..9 --counter coins=3 --json");
        QCOMPARE(QJsonValue(compared.json())["figures"]["mean_hp_lost"]["verdict"], "identical");
    }
};

FROSTLINE_TEST(StudyCommandsTest)
#include "study_commands_test.moc"
