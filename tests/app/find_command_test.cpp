#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace frostline::test;

namespace {

QJsonObject hit(int seed, int depth, const QJsonObject& values) {
    return {{"seed", QString::number(seed)}, {"depth", depth}, {"values", values}};
}

} // namespace

class FindCommandTest : public QObject {
    Q_OBJECT

private slots:
    void floorsAreThoseThatGenerateShows() {
        const Folder folder;
        QJsonArray expected;
        for (int seed = 1; seed <= 12; ++seed) {
            const QByteArray floor =
                folder.run(QString("generate m.json --seed %1 --depth 2").arg(seed)).out;
            if (const int rats = static_cast<int>(floor.count("rat at")); rats >= 3) {
                expected << hit(seed, 2, {{"depth", 2}, {"enemy.rat", rats}});
            }
        }
        QVERIFY(!expected.empty() && expected.size() < 12);
        const Finished found =
            folder.run("find m.json --where 'depth == 2 and enemy.rat >= 3' --seeds 1..12 --json");
        QCOMPARE(found.json()["hits"].toArray(), expected);
        QCOMPARE(found.json()["searched"], 12);
    }

    void runsAreThoseThatPlayShowsWithTheSameOptions() {
        const Folder folder;
        const QString options = " --bot random --depth 3 --hp 30 --set player.attack=4 --json";
        QJsonArray expected;
        for (int seed = 1; seed <= 12; ++seed) {
            const QJsonObject run =
                folder.run("play m.json --seed " + QString::number(seed) + options).json();
            if (run["killer"] == "wisp") {
                expected << hit(seed, 3, {{"killed_by.wisp", 1}, {"commands", run["commands"]}});
            }
        }
        QVERIFY(!expected.empty() && expected.size() < 12);
        const QString find = "find m.json --where 'killed_by.wisp and commands' --seeds 1..12";
        QCOMPARE(folder.run(find + options).json()["hits"].toArray(), expected);
    }

    void limitStopsEarlyAtTheSameHitOnAnyThreads() {
        const Folder folder;
        const QString find = "find m.json --where 'enemy.wisp >= 3' --json ";
        QJsonArray first = folder.run(find + "--seeds 1..60").json()["hits"].toArray();
        QVERIFY(first.size() > 25);
        while (first.size() > 25) {
            first.removeLast();
        }
        const QString limited = find + "--seeds 1..18446744073709551615 --limit 25 --threads ";
        const Finished alone = folder.run(limited + "1");
        QCOMPARE(alone.json()["hits"].toArray(), first);
        QCOMPARE(QString::number(alone.json()["searched"].toInt()),
                 first.last()["seed"].toString());
        QCOMPARE(folder.run(limited + "7").out, alone.out);
    }

    void findingNothingIsFine() {
        const Finished none = Folder().run("find m.json --where 'depth > 3' --seeds 1..5");
        QCOMPARE(none.exitCode, 0);
        QCOMPARE(none.out, "Found: 0. Seeds searched: 5.\n");
    }

    void floorsThatFailAreReported() {
        const Folder folder;
        const QString find = "find m.json --where depth --seeds 4..5 --json --set player.hp=999 "
                             "--set 'zones.cellars.monsters.count={\"2\": 0, \"3\": 900}' "
                             "--set 'zones.cellars.width={\"2\": 80, \"3\": 16}' "
                             "--set 'zones.cellars.height={\"2\": 50, \"3\": 16}'";
        for (const auto& [bot, hits] : {std::pair("", 4), std::pair(" --bot greedy", 0)}) {
            const Finished found = folder.run(find + bot);
            const QJsonObject problem = found.json()["problems"].toArray().at(1).toObject();
            QCOMPARE(found.exitCode, 1);
            QCOMPARE(found.json()["hits"].toArray().size(), hits);
            QCOMPARE(found.json()["failed_floors"], 2);
            QCOMPARE(problem["code"], "generation_failed");
            QCOMPARE(problem["seed"], "5");
            QCOMPARE(problem["depth"], 3);
        }
    }

    void badRequestsNameTheirCause() {
        const Folder folder;
        const std::tuple<const char*, int, const char*> cases[] = {
            {"", 2, "--where is required"},
            {"--where '2 < lops'", 2, "column 5: There is no name “lops”. Did you mean “loops”?"},
            {"--where won", 2, "about a bot's run"},
            {"--where 1 --hp 3", 2, "needs --bot"},
            {"--where 1 --bot clever", 2, "The bots are"},
            {"--where 1 --limit 0", 2, "--limit 0"},
            {"--where 1 --set enemies.rat.hp=-1", 1, "enemies.rat.hp"}};
        for (const auto& [words, exitCode, cause] : cases) {
            const Finished refused = folder.run(QString("find m.json ") + words);
            QCOMPARE(refused.exitCode, exitCode);
            QVERIFY2(refused.error.contains(cause), qPrintable(refused.error));
        }
    }
};

FROSTLINE_TEST(FindCommandTest)
#include "find_command_test.moc"
