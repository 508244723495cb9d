#include "tests/app/cli_runner.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace frostline;

class OddsCommandTest : public QObject {
    Q_OBJECT

    const test::Folder folder;

    test::Finished odds(const QString& words) const { return folder.run("odds m.json " + words); }

private slots:
    void givesTheRowAtTheDefaults() {
        const QJsonObject json = odds("--enemy wisp --json --set enemies.rat.hp=0").json();
        QCOMPARE(json["count"], 2);
        QCOMPARE(json["mean_damage"][0].toDouble(), 9.0);
        QCOMPARE(json["mean_damage"][1].toDouble(), 4.5);
        QCOMPARE(json["mean_damage"][2], 0);
        QCOMPARE(json["marker"], 5);
        QCOMPARE(json["seat"], 7);
        QCOMPARE(
            json["intents"][0],
            (QJsonObject{{"id", "jab"}, {"damage", 3}, {"chance", 0.5}, {"chance_in_row", 0.75}}));
        QCOMPARE(json["distributions"][0][0], (QJsonObject{{"damage", 6}, {"chance", 0.25}}));
        QVERIFY(odds("--enemy wisp --round 4").out.contains("Crossings: 0. Mean damage: 13.50"));
    }

    void amountsReadTheStatedView() {
        const QString words = "--enemy wisp --json --marker 0 --seat 2 --depth 3 --set "
                              "enemies.wisp.intents.pool.jab.effects=damage\\ "
                              "distance+10*depth+100*wave";
        QCOMPARE(odds(words).json()["intents"][0]["damage"], 332);
        QCOMPARE(odds(words + " --wave 5").json()["intents"][0]["damage"], 532);
    }

    void pastTheLimitOnlyTheDistributionsAreLeftOut() {
        QString words = "--enemy wisp --json --round 100";
        for (int index = 0; index < 30; ++index) {
            words += QString(" --set enemies.wisp.intents.pool.blow%1={}"
                             " --set enemies.wisp.intents.pool.blow%1.effects=damage\\ %1")
                         .arg(9999 - index);
        }
        const test::Finished finished = odds(words);
        QCOMPARE(finished.exitCode, 0);
        QVERIFY(finished.error.contains("limit"));
        QVERIFY(finished.json()["distributions"].isNull());
        QCOMPARE(finished.json()["mean_damage"].toArray().size(), 13);
    }

    void refusesWithTheCause() {
        const std::tuple<const char*, int, const char*> refusals[] = {
            {"", 2, "--enemy is required"},
            {"--enemy rat", 2, "vermin"},
            {"--enemy wsip", 2, "Did you mean"},
            {"--enemy wisp wisp", 2, "--enemy is given more than once"},
            {"--enemy pair --set encounters.pair={}", 2, "is an encounter"},
            {"--enemy wisp --round 0", 2, "--round 0"},
            {"--enemy wisp --marker 11", 2, "from 0 to 10"},
            {"--enemy wisp --seat 0", 2, "from 1 to 9"},
            {"--enemy wisp --set enemies.wisp.intents.count=13", 1, "enemies.wisp.intents.count"},
            {"--enemy wisp --set battle.escalation.every=0", 1, "battle.escalation.every"}};
        for (const auto& [words, exitCode, cause] : refusals) {
            const test::Finished finished = odds(words);
            QVERIFY2(finished.error.contains(cause), qPrintable(finished.error));
            QCOMPARE(finished.exitCode, exitCode);
        }
    }
};

FROSTLINE_TEST(OddsCommandTest)
#include "odds_command_test.moc"
