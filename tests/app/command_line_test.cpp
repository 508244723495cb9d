#include "tests/app/cli_runner.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void newWritesAProjectThatChecksAndPlaysAndNeverOverwrites() {
        const Folder folder;
        for (const QString file : {"氷.frostline.json", "blank.json --blank"}) {
            QCOMPARE(folder.run("new " + file).exitCode, 0);
            const QString name = file.section(' ', 0, 0);
            QCOMPARE(folder.run("check --json " + name).json()["problems"].toArray(), QJsonArray());
            QCOMPARE(folder.run("format --check " + name).exitCode, 0);
            QVERIFY(folder.run("play --seed 1 --json " + name).json()["commands"].toInt() > 0);
            const QByteArray written = folder.read(name);
            QCOMPARE(folder.run("new " + file).exitCode, 2);
            QCOMPARE(folder.read(name), written);
        }
    }

    void checkCountsFloorsAndListsProblems() {
        const Folder folder;
        const Finished fine = folder.run("check m.json --seeds 5..14 --json");
        QCOMPARE(
            std::tuple(fine.exitCode, fine.json()["ok"].toBool(), fine.json()["floors"].toInt()),
            std::tuple(0, true, 30));
        const Finished faulty = folder.run("check m.json --set ice.spawn_chance=2 --json");
        const QJsonObject problem = faulty.json()["problems"].toArray().first().toObject();
        QCOMPARE(faulty.exitCode, 1);
        QCOMPARE(problem["severity"], "error");
        QCOMPARE(problem["code"], "out_of_range");
        QCOMPARE(problem["path"], "ice.spawn_chance");
        QCOMPARE(problem["message"], "2 is out of range: it must be from 0 to 1.");
    }

    void formatRewritesOnlyWhenAsked() {
        const Folder folder;
        const QByteArray typed = folder.read("m.json");
        QCOMPARE(folder.run("format m.json --check").exitCode, 1);
        QCOMPARE(folder.read("m.json"), typed);
        QCOMPARE(folder.run("format m.json --set enemies.rat.hp=-7").exitCode, 0);
        QVERIFY(folder.read("m.json").contains("\"hp\": -7,"));
        QCOMPARE(folder.run("format m.json --check").exitCode, 0);
    }

    void shortWriteLeavesTheOldFileWhole() {
        const Folder folder;
        const QByteArray before = folder.read("m.json");
        const Finished failed = folder.run("format m.json", "trap '' XFSZ; ulimit -f 2;");
        QCOMPARE(failed.exitCode, 2);
        QVERIFY(failed.error.contains("cannot be written"));
        QCOMPARE(folder.read("m.json"), before);
    }

    void generatedFloorPassesReach() {
        const Folder folder;
        const QJsonObject floor =
            folder.run("generate m.json --seed frost --depth 3 --set zones.cellars.locks=2 --json")
                .json();
        QCOMPARE(floor["monsters"].toArray().size(), 7);
        folder.write("floor.txt", floor["rows"].toVariant().toStringList().join("\r\n").toUtf8());
        QVERIFY(folder.read("floor.txt").contains('B'));
        QCOMPARE(folder.run("reach floor.txt").exitCode, 0);
    }

    void reachAndSightReadTextLevels() {
        const Folder folder;
        const Finished reach = folder.run("reach l.txt --json");
        QCOMPARE(std::tuple(reach.exitCode, reach.json()["walkable"].toInt(),
                            reach.json()["reachable"].toInt()),
                 std::tuple(1, 7, 3));
        const QJsonArray views = folder.run("sight l.txt --radius 1 --at 1,1 2,1 --at 0,0 --json")
                                     .json()["views"]
                                     .toArray();
        QCOMPARE(views.size(), 3);
        QCOMPARE(
            QJsonDocument(views[0].toObject()["visible"].toArray()).toJson(QJsonDocument::Compact),
            "[[1,0],[0,1],[1,1],[2,1],[1,2]]");
    }

    void battleDoesNotDependOnThreads() {
        const Folder folder;
        const QString battle =
            "battle m.json --enemy wisp --enemy wisp --wave 3 --seeds 1..100 --bot random ";
        QCOMPARE(folder.run(battle + "--json").json()["fights"], 100);
        QCOMPARE(folder.run(battle + "--events --threads 1").out,
                 folder.run(battle + "--events --threads 3").out);
    }

    void eventsHaveTheirPromisedFields() {
        const QMap<QString, QStringList> promised = {
            {"omen", {"enemy", "slot", "seat", "marker", "intents"}},
            {"page_played", {"page", "from", "to"}},
            {"intent_struck", {"enemy", "slot", "intent"}},
            {"intent_fired", {"enemy", "slot", "intent"}},
            {"ice_rolled", {"chance", "spawned"}},
            {"ice_spawned", {"x", "y", "layers", "cause"}},
            {"ice_melted", {"x", "y", "layers"}}};
        QSet<QString> met;
        for (const QByteArray& line : Folder()
                                          .run("play m.json --seed 2 --hp 999 --wave 3 --bot "
                                               "random --set ice.spawn_chance=1 --events")
                                          .out.trimmed()
                                          .split('\n')) {
            const QJsonObject event = QJsonDocument::fromJson(line).object();
            const QString name = event["event"].toString();
            QCOMPARE(event["seed"], "2");
            QVERIFY(event.contains("depth") && event.contains("command"));
            if (promised.contains(name)) {
                met << name;
                for (const QString& key : promised[name] + QStringList{"wave", "round"}) {
                    QVERIFY2(event.contains(key), line);
                }
            }
        }
        QCOMPARE(met.size(), promised.size());
    }

    void designErrorStopsPlayWithExitOne() {
        const Finished stopped = Folder().run("play m.json --seed 1 --set enemies.rat.hp=0");
        QCOMPARE(stopped.exitCode, 1);
        QVERIFY(stopped.error.contains("enemies.rat.hp"));
    }

    void badFileOrFlagNamesPlaceAndCauseAndChangesNothing() {
        const Folder folder;
        folder.write("bad.json", "{\n\"format\": oops}");
        folder.write("bad.txt", "###\n#<x\n");
        const QByteArray before = folder.read("m.json");
        const std::pair<const char*, const char*> cases[] = {
            {"chek m.json", "“check”"},
            {"check", "needs a file"},
            {"check none.json", "none.json: The file cannot be read"},
            {"format bad.json", "bad.json: line 2, column 11"},
            {"reach bad.txt", "line 2, column 3"},
            {"check m.json --sedes 1..2", "“--seeds”"},
            {"check m.json --seeds 9..1", "--seeds 9..1"},
            {"check m.json --threads 0", "--threads 0"},
            {"format m.json --set player.hp=9 --set ice.spawn_chanse=1", "“spawn_chance”"},
            {"format m.json --set player.hp=lots", "player.hp: This must be a whole number"},
            {"generate m.json --seed 1 --depth 4", "from 1 to 3"},
            {"generate m.json --seed ' '", "cannot be empty"},
            {"play m.json", "--seed is required"},
            {"play m.json --seed 1 --bot clever", "random, greedy"},
            {"play m.json --seed 1 --seed 2", "--seed is given more than once"},
            {"play m.json --seed 1 --depth 9", "--depth: "},
            {"play m.json --seed 1 --ice 9,9", "--ice: "},
            {"play m.json --seed 1 --item soup", "--item: "},
            {"battle m.json --enemy wips", "“wisp”"},
            {"battle m.json --enemy rat", "vermin"},
            {"sight l.txt --at 99,0", "outside the level"},
            {"sight l.txt --at 1", "--at 1"},
            {"new no/folder/p.json", "cannot be written"}};
        for (const auto& [words, expected] : cases) {
            const Finished refused = folder.run(words);
            QVERIFY2(refused.exitCode == 2 && refused.out.isEmpty() &&
                         refused.error.contains(expected),
                     qPrintable(words + (": " + refused.error)));
        }
        QCOMPARE(folder.read("m.json"), before);
    }
};

FROSTLINE_TEST(CommandLineTest)
#include "command_line_test.moc"
