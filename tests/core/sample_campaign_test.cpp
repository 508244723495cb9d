#include "core/bots/bot.h"
#include "core/content/node.h"
#include "core/lab/paired_report.h"
#include "core/lab/surveys/habitat.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"

#include <QTest>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

Start wholeRun(const Project& project = sampleProject()) {
    return *Start::prepare(compile(project), {});
}

void expectBetween(const Report& report, Measure measure, double low, double high) {
    const double value = report.estimate({measure})->value;
    QVERIFY2(low <= value && value <= high,
             qPrintable(QString("%1 is %2").arg(keyOf(measure).data()).arg(value)));
}

/// The names and descriptions at or below the node that lack a language.
void collectUnworded(const Node& node, const Path& path, std::string& found) {
    if (node.field().kind == FieldKind::LocalText) {
        const auto text = node.as<LocalText>();
        found += text.en.empty() || text.ja.empty() ? path.toString() + ' ' : "";
    } else if (!node.field().isLeaf()) {
        for (const std::string& key : node.keys()) {
            collectUnworded(node.child(key), path / key, found);
        }
    }
}

} // namespace

class SampleCampaignTest : public QObject {
    Q_OBJECT

    static void playThroughWave(Session& run, int wave) {
        for (Bot bot(BotKind::Greedy, run.state().seed);
             run.state().wave <= wave && !run.state().isOver();) {
            QVERIFY(!run.apply(bot.nextCommand(PlayerView(run.game))));
        }
    }

private slots:
    void everythingIsNamedAndDescribedInBothLanguages() {
        const Project sample = sampleProject();
        std::string unworded;
        // Players never see a goal, so its name says enough.
        collectUnworded(Node(withValue(sample, {"goals"}, Table<Goal>())), {}, unworded);
        for (const auto& [id, goal] : sample.goals) {
            collectUnworded(Node(sample).at({"goals", id, "name"}), {id}, unworded);
        }
        QCOMPARE(unworded, "");
        QVERIFY(compile(sample)->problems().empty());
    }

    void theRosterIsFullAndNothingLooksAlike() {
        const Project sample = sampleProject();
        std::set<std::pair<SeatType, IntentStyle>> cells;
        std::set<std::string> looks;
        std::set<Generator> generators;
        for (const auto& [id, enemy] : sample.enemies) {
            QVERIFY2(looks.insert(enemy->look).second, id.c_str());
            if (enemy->intents && std::ranges::count(enemy->tags, "boss") == 0) {
                cells.emplace(enemy->seat.type, enemy->intents->style);
            }
        }
        for (const auto& [id, zone] : sample.zones) {

            generators.insert(zone->generator);
        }
        QCOMPARE(cells.size(), 20U);
        QCOMPARE(generators.size(), namesOf(Generator{}).size());
    }

    // These bands are wider than the aims of docs/sample.md, to suit so few seeds.
    void theBotsWinInTheirBands() {
        const Start start = wholeRun();
        const Report random = reportOn(start, {{1}, {200}}, BotKind::Random);
        const Report greedy = reportOn(start, {{1}, {300}}, BotKind::Greedy);
        const Report planner = reportOn(start, {{1}, {40}}, BotKind::Planner);
        expectBetween(random, Measure::WinRate, 0, 0.01);
        expectBetween(greedy, Measure::WinRate, 0.05, 0.3);
        expectBetween(planner, Measure::WinRate, 0.25, 0.65);
        expectBetween(greedy, Measure::MeanRounds, 3, 5);
        const double hungersShare = greedy.estimate({Measure::DeathCause, 0, "hunger"})->value;
        QVERIFY(hungersShare < 0.2);
        for (const Report& report : {random, greedy, planner}) {
            for (const Measure mishap :
                 {Measure::StallRate, Measure::StalemateRate, Measure::FloorFailureRate}) {
                expectBetween(report, mishap, 0, 0);
            }
        }
        const Project& project = start.rules().project;
        for (const auto& [id, page] : project.pages) {
            QVERIFY2(greedy.tally({Measure::PageUse, 0, id}).amount > 0, id.c_str());
        }
        for (const auto& [id, item] : project.items) {
            QVERIFY2(greedy.tally({Measure::ItemUse, 0, id}).amount > 0, id.c_str());
        }
        for (const auto& [id, enemy] : project.enemies) {
            // A later form counts as the enemy that was met.
            QVERIFY2(greedy.tally({Measure::EnemyCost, 0, id}).amount > 0 ||
                         id == "concordance_open" || id == "archivist_thawed",
                     id.c_str());
        }
    }

    void theExpertFarOutplaysThePlanner() {
        Project hard = firstSample();
        for (const Project plain = hard; const auto& [id, enemy] : plain.enemies) {
            hard.enemies.edit(id).hp = enemy->intents ? enemy->hp * 18 / 10 : enemy->hp;
        }
        const std::int64_t byPlanner =
            reportOn(wholeRun(hard), {{1}, {20}}, BotKind::Planner).tally({}).amount;
        QVERIFY(byPlanner >= 3 && byPlanner <= 10);
        QVERIFY(reportOn(wholeRun(hard), {{1}, {20}}, BotKind::Expert).tally({}).amount >=
                byPlanner + 3);
    }

    void enemiesLiveWhereTheZonesSay() {
        const auto rules = compile(sampleProject());
        QCOMPARE(habitatOf(*rules, "archivist"), std::vector{8});
        QCOMPARE(habitatOf(*rules, "crab"), (std::vector{1, 2}));
        QCOMPARE(habitatOf(*rules, "crow"), (std::vector{2, 6}));
        QCOMPARE(habitatOf(*rules, "statue"), (std::vector{5, 6, 7, 8}));
    }

    void iceMatters() {
        Project icy = sampleProject();
        icy.ice.spawnChance = Chance::percent(50);
        const PairedReport report =
            pairedReportOn(wholeRun(), wholeRun(icy), {{1}, {150}}, BotKind::Greedy);
        // `greedy` wins too few of so few runs to tell by its wins.
        QCOMPARE(report.verdict({Measure::MeanDepth}), Verdict::Lower);
    }

    void theFirstTwoBattlesAreNearlyAlwaysAgainstOneEnemy() {
        const auto rules = compile(sampleProject());
        int lessons = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Session run(rules, seed);
            playThroughWave(run, 2);
            for (const auto& battle : run.take<event::BattleStarted>()) {
                lessons += battle.enemies.size() == 1 ? 1 : 0;
            }
        }
        QVERIFY2(lessons >= 360, qPrintable(QString::number(lessons)));
    }

    void mostRunsMeetIceByTheirFifthBattle() {
        const auto rules = compile(sampleProject());
        int iced = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            Session run(rules, seed);
            playThroughWave(run, 5);
            iced += run.take<event::IceSpawned>().empty() ? 0 : 1;
        }
        QVERIFY2(iced > 50, qPrintable(QString::number(iced)));
    }

    void noIceComesBeforeTheThirdBattle() {
        const auto rules = compile(sampleProject());
        // Even an enemy that a hurried player meets first must keep its ice to itself.
        for (const EnemyRules& enemy : rules->enemies) {
            if (const std::vector<int> depths = habitatOf(*rules, enemy.id);
                enemy.isVermin() || depths.empty() || depths.front() > 2) {
                continue;
            }
            const Start start = *Start::prepare(rules, {.wave = 2, .enemies = {enemy.id}});
            expectBetween(reportOn(start, {{1}, {50}}, BotKind::Random), Measure::IceSpawned, 0, 0);
        }
        const Report runs = reportOn(wholeRun(), {{1}, {100}}, BotKind::Random);
        QCOMPARE(runs.tally({Measure::IceByWave, 2}).amount, 0);
        QVERIFY(runs.tally({Measure::IceByWave, 3}).amount > 0);
    }
};

FROSTLINE_TEST(SampleCampaignTest)
#include "sample_campaign_test.moc"
