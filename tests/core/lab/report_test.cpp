#include "core/bots/bot.h"
#include "core/lab/paired_report.h"
#include "core/lab/run_observer.h"
#include "tests/support/fight_tally.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "tests/support/test_studies.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// A short, deadly dungeon with loot and hunger.
Assignments hardDungeon() {
    return {"zones.cellars.width=40",
            "zones.cellars.height=24",
            "zones.cellars.monsters.count=7",
            "player.hp=25",
            "hunger.food=400",
            "ice.spawn_chance=0.6",
            "ice.min_wave=2",
            R"(items.club={"kind": "weapon", "modifiers": {"attack": 2}})",
            R"(items.tonic={"kind": "potion", "effects": "heal 5"})",
            R"(zones.cellars.loot={"count": 3, "table": {"club": 1, "tonic": 2}})"};
}

Start startOf(const Assignments& assignments, const StartOptions& options = {}) {
    return *Start::prepare(minimalRules(assignments), options);
}

Tally tallyOf(const Report& report, const char* key) {
    return report.tally(*parseFigure(key));
}

std::int64_t sumOf(const Report& report, Measure measure) {
    std::int64_t sum = 0;
    for (const Figure& figure : report.figuresOf(measure)) {
        sum += report.tally(figure).amount;
    }
    return sum;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void aRunsFiguresAreThoseOfTheGame() {
        const Start start = startOf(hardDungeon());
        std::set<Outcome> outcomes;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Session played(start.sharedRules(), seed);
            const Outcome outcome = *playOut(played.game, BotKind::Greedy, played.log);
            const std::vector<LoggedEvent> events = played.log.take();
            const GameState& end = played.game.state();
            const Report report = reportOn(start, {{seed}, {seed}}, BotKind::Greedy);
            const int won = outcome == Outcome::Victory ? 1 : 0;
            const int starved = std::holds_alternative<Starvation>(end.hero.killer) ? 1 : 0;
            outcomes.insert(outcome);
            QCOMPARE(tallyOf(report, "win_rate").amount, won);
            QCOMPARE(tallyOf(report, "mean_depth").amount, end.depth);
            QCOMPARE(tallyOf(report, "mean_battles").amount, end.battlesWon + (end.battle ? 1 : 0));
            QCOMPARE(sumOf(report, Measure::Survival), end.depth - 1 + won);
            QCOMPARE(report.tally({Measure::DeathsByDepth, end.depth}).amount, 1 - won);
            QCOMPARE(sumOf(report, Measure::DeathCause), 1 - won);
            QCOMPARE(tallyOf(report, "death_cause.hunger").amount, starved);
            QCOMPARE(sumOf(report, Measure::EnemyKills), 1 - won - starved);
            QCOMPARE(std::ssize(report.figuresOf(Measure::HpByDepth)), end.depth);
            QCOMPARE(tallyOf(report, "food_by_depth.1").amount, 400);
            QCOMPARE(sumOf(report, Measure::PageUse),
                     std::ssize(Session::eventsOf<event::PagePlayed>(events)));
            QCOMPARE(tallyOf(report, "item_use.tonic").amount,
                     std::ssize(Session::eventsOf<event::ItemUsed>(events)));
            QCOMPARE(tallyOf(report, "item_use.club").amount, end.hero.equipment.weapon ? 1 : 0);
            QCOMPARE(sumOf(report, Measure::HpLostByWave), tallyOf(report, "mean_hp_lost").amount);
            QCOMPARE(tallyOf(report, "ice_by_wave.1").amount, 0);
        }
        QCOMPARE(outcomes, (std::set{Outcome::Victory, Outcome::Death}));
    }

    void iceByWaveIsWhatTheBoardHolds() {
        const Start start = startOf(hardDungeon() + Assignments{"player.hp=300"});
        EventLog log = EventLog::silent();
        Game game = *Game::begin(start, {3}, log);
        std::map<std::pair<int, int>, int> iceByRound;
        QVERIFY(playOut(game, BotKind::Random, log, [&](const Command&) {
            if (const std::optional<Battle>& battle = game.state().battle) {
                iceByRound.try_emplace({battle->wave, battle->round},
                                       game.state().hero.board.ice().cellCount());
            }
        }));
        std::map<int, std::int64_t> expected;
        for (const auto& [round, ice] : iceByRound) {
            expected[round.first] += ice;
        }
        const Report report = reportOn(start, {{3}, {3}}, BotKind::Random);
        QVERIFY(sumOf(report, Measure::IceByWave) > 0);
        for (const auto& [wave, ice] : expected) {
            QCOMPARE(report.tally({Measure::IceByWave, wave}).amount, ice);
        }
    }

    void aFightsFiguresAreThoseOfBattleAndPoisonIsTheEnemys() {
        const Start start =
            wispFightOn({R"(statuses.poison={"harmful": true, "effects": "lose_hp 2"})",
                         "player.hp=20", "enemies.wisp.intents.pool.jab.effects=status poison 3"});
        FightTally fights;
        EventLog log = EventLog::silent();
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            fights += playFight(start, {seed}, BotKind::Random, log);
        }
        const Report report = reportOn(start, {{1}, {200}}, BotKind::Random);
        QCOMPARE(tallyOf(report, "win_rate").amount, fights.wins);
        QCOMPARE(tallyOf(report, "mean_hp_lost").amount, fights.hpLost);
        QCOMPARE(tallyOf(report, "mean_rounds").amount, fights.rounds);
        QCOMPARE(tallyOf(report, "enemy_cost.wisp").amount, fights.hpLost);
        QCOMPARE(tallyOf(report, "enemy_cost.wisp").trials, 200);
        QCOMPARE(tallyOf(report, "enemy_kills.wisp").amount, 200 - fights.wins);
        QVERIFY(report.figuresOf(Measure::Survival).empty());
    }

    void reportsAddUpExactlyInAnyOrder() {
        const Start start = startOf(hardDungeon());
        Report sum = reportOn(start, {{24}, {40}}, BotKind::Greedy);
        sum += reportOn(start, {{1}, {1}}, BotKind::Greedy);
        sum += reportOn(start, {{2}, {23}}, BotKind::Greedy);
        QVERIFY(sum == reportOn(start, {{1}, {40}}, BotKind::Greedy));
    }

    void extremeSeedsAreTheWorstAndBest() {
        std::vector<SeedValue> all;
        EventLog log = EventLog::silent();
        const Start start = wispFightOn();
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            all.push_back(
                {{seed},
                 static_cast<double>(playFight(start, {seed}, BotKind::Random, log).hpLost)});
        }
        const Extremes kept =
            reportOn(start, {{1}, {100}}, BotKind::Random).figures.at({Measure::MeanHpLost}).seeds;
        std::ranges::stable_sort(all, std::greater<>(), &SeedValue::value);
        QVERIFY(std::ranges::equal(kept.highest, std::span(all).first(Extremes::most)));
        std::ranges::stable_sort(all, {}, &SeedValue::value);
        QVERIFY(std::ranges::equal(kept.lowest, std::span(all).first(Extremes::most)));
    }

    void aFailedFloorIsCountedApart() {
        const Start start = startOf({"zones.cellars.width=16", "zones.cellars.height=16",
                                     "zones.cellars.rooms.count=1", "zones.cellars.locks=6"});
        const Report report = reportOn(start, {{1}, {3}}, BotKind::Greedy);
        const Tally failures = tallyOf(report, "floor_failure_rate");
        QVERIFY(failures.amount > 0 && failures.trials == 3);
        QCOMPARE(tallyOf(report, "win_rate").trials, 3 - failures.amount);
        const Seed failed = report.figures.at({Measure::FloorFailureRate}).seeds.highest[0].seed;
        QVERIFY(!buildFloor(start.rules(), failed, 1) || !buildFloor(start.rules(), failed, 2) ||
                !buildFloor(start.rules(), failed, 3));
    }

    void verdictsTellAChangeFromNoise() {
        const auto verdictOn = [](const std::string& edit, const char* key) {
            return pairedReportOn(wispFightOn(), wispFightOn({edit}), {{1}, {150}}, BotKind::Greedy)
                .verdict(*parseFigure(key));
        };
        QCOMPARE(verdictOn("enemies.rat.hp=50", "mean_hp_lost"), Verdict::Identical);
        QCOMPARE(verdictOn("enemies.wisp.hp=70", "mean_hp_lost"), Verdict::Higher);
        QCOMPARE(verdictOn("enemies.wisp.hp=20", "mean_rounds"), Verdict::Lower);
        QCOMPARE(verdictOn("player.deck.step=0", "page_use.step"), Verdict::Unknown);
        // The same pool under other ids: other draws, with the same chances.
        QCOMPARE(verdictOn(R"(enemies.wisp.intents.pool={"c": {"weight": 3, "effects": "damage 3"},
            "b": {"weight": 2, "effects": "damage 5"}, "a": {"weight": 1, "effects": "damage 8"}})",
                           "mean_hp_lost"),
                 Verdict::WithinNoise);
    }

    void everyFiguresKeyReadsBack() {
        const auto rules = compile(withAssignments(firstSample(inventions()), floorInventions()));
        for (std::size_t index = 0; index < namesOf(Measure{}).size(); ++index) {
            const std::vector<Figure> figures = figuresOf(static_cast<Measure>(index), *rules);
            QVERIFY(!figures.empty() && std::ranges::is_sorted(figures, std::less<>()));
            for (const Figure& figure : figures) {
                QVERIFY(*parseFigure(figure.key()) == figure);
            }
        }
        QCOMPARE(parseFigure("winrate").problem().suggestion, "win_rate");
        for (const char* key :
             {"", "survival", "survival.0", "survival.2x", "enemy_cost", "win_rate.1"}) {
            QVERIFY2(!parseFigure(key), key);
        }
    }

    void aLargeScoreIsCountedInFull() {
        const Start start = startOf({"score.per_battle=10000", "player.hp=999"});
        Session played(start.sharedRules(), 9);
        QVERIFY(playOut(played.game, BotKind::Greedy, played.log));
        const Start richer = startOf(
            {"score.per_battle=10000", "player.hp=9999", "zones.cellars.monsters.count=20"});
        QCOMPARE(tallyOf(reportOn(start, {{9}, {9}}, BotKind::Greedy), "mean_score").amount,
                 played.game.score());
        QVERIFY(tallyOf(reportOn(richer, {{9}, {9}}, BotKind::Greedy), "mean_score").amount >
                100'000);
    }

    void aListOfDifferencesAllowsForItsLength() {
        int falseAlarms = 0;
        int aloneAlarms = 0;
        RandomStream stream({1}, Purpose::Preview);
        const auto noise = [&](int shift) {
            Observations observations;
            for (int wave = 1; wave <= 60; ++wave) {
                observations.push_back(
                    {{Measure::IceByWave, wave}, {stream.below(10) + (wave == 1 ? shift : 0), 1}});
            }
            return observations;
        };
        for (int repeat = 0; repeat < 20; ++repeat) {
            PairedReport report;
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                const Observations before = noise(0);
                report.add({seed}, before, noise(6));
            }
            for (const auto& [figure, verdict] : report.verdicts()) {
                QVERIFY(figure.number > 1 || verdict == Verdict::Higher);
                falseAlarms += figure.number > 1 && isClear(verdict) ? 1 : 0;
                aloneAlarms += figure.number > 1 && isClear(report.verdict(figure)) ? 1 : 0;
            }
        }
        QVERIFY(aloneAlarms > 30 && falseAlarms <= 1);
    }
};

FROSTLINE_TEST(ReportTest)
#include "report_test.moc"
