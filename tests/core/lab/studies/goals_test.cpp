#include "core/content/project_hash.h"
#include "core/content/references.h"
#include "core/lab/studies/goal_tuning.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "tests/support/test_studies.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

std::string fightGoal(const std::string& id, const std::string& members) {
    return "goals." + id + R"(={"enemy": "wisp", )" + members + '}';
}

/// Bands around what the minimal fight costs and lasts.
Assignments balancedFight() {
    const Report report = reportOn(wispFightOn(), {{1}, {500}}, {});
    Assignments goals;
    for (const auto& [measure, room] :
         {std::pair{Measure::MeanHpLost, 0.25}, {Measure::MeanRounds, 0.1}}) {
        const double value = report.estimate({measure})->value;
        const std::string key(keyOf(measure));
        goals.push_back(fightGoal(key, R"("figure": ")" + key + R"(", "low": )" +
                                           std::to_string(value * (1 - room)) + R"(, "high": )" +
                                           std::to_string(value * (1 + room))));
    }
    return goals;
}

GoalTuning tuned(const Assignments& edits, const std::vector<std::string>& paths) {
    const auto rules = minimalRules(edits);
    std::vector<SweptFieldRange> fields;
    for (const std::string& path : paths) {
        const SweptField field = *sweptFieldAt(rules->project, Path::parse(path));
        fields.push_back({field, field.range});
    }
    return *tuneToGoals(rules, *fieldsToTune(rules->project, fields), {}, {{1}, {200}},
                        Lab::playedBy({}));
}

} // namespace

class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void eachGoalIsJudgedOnItsOwnRuns() {
        const auto rules = minimalRules(
            {fightGoal("a", R"("low": 0.9)"), fightGoal("b", R"("high": 0.2)"),
             fightGoal(
                 "c",
                 R"("figure": "mean_hp_lost", "bot": "random", "low": 3, "versus": {"bot": "greedy"})"),
             fightGoal(
                 "d",
                 R"("figure": "mean_rounds", "high": -1, "versus": {"set": "enemies.wisp.hp=90"})"),
             fightGoal("e", R"("figure": "page_use.*", "low": 0.99)"),
             fightGoal("f", R"("figure": "enemy_cost.rat", "low": 1)")});
        const Study study = playedStudy(goalStudy(rules), 128);
        using enum GoalVerdict;
        const std::vector<GoalResult> results = goalResultsIn(study);
        QVERIFY(std::ranges::equal(results, std::array{Met, Missed, Met, Met, Missed, NoFigure}, {},
                                   &GoalResult::verdict));
        QVERIFY(results[0].isCertain && results[1].isCertain && !meetsAllGoals(study));
        const Report report = reportOn(wispFightOn(), {{1}, {128}}, {});
        for (const Figure& figure : report.figuresOf(Measure::PageUse)) {
            QVERIFY(results[4].row->estimate()->value <= report.estimate(figure)->value);
        }
    }

    void aGoalFollowsItsRenamedEnemy() {
        const Project renamed = withRenamed(minimalProject({fightGoal("a", R"("low": 0.9)")}),
                                            {"enemies", "wisp"}, "spark");
        QCOMPARE(renamed.goals.find("a")->enemy, "spark");
    }

    void goalsAreNoPartOfPlay() {
        QCOMPARE(playHash(minimalProject({fightGoal("a", R"("low": 0.9)")})),
                 playHash(minimalProject()));
    }

    void aFaultyGoalIsNamedAtItsField() {
        for (const auto& [members, field, word] : std::vector<std::array<std::string, 3>>{
                 {R"("figure": "winrate", "low": 0.1)", "figure", "winrate"},
                 {R"("figure": "page_use.nothing", "low": 0.1)", "figure", "page_use.nothing"},
                 {R"("figure": "item_use.*", "low": 0.1)", "figure", "item_use.*"},
                 {R"("figure": "survival.2", "low": 0.1)", "figure", "survival.2"},
                 {R"("low": 0.5, "high": 0.2)", "low", "0.5"},
                 {R"("low": 0.2, "high": 35)", "high", "win_rate"}}) {
            const Problems problems = goalProblems(*minimalRules({fightGoal("a", members)}));
            QCOMPARE(problems.size(), 1U);
            QCOMPARE(problems[0].path.toString(), "goals.a." + field);
            QCOMPARE(problems[0].arguments[0], word);
        }
    }

    void theSamplesGoalsAreSound() {
        const auto rules = compile(sampleProject());
        QVERIFY(!rules->project.goals.empty() && goalProblems(*rules).empty());
    }

    void theSolverMovesTheCheapestVariableAndRespectsLimits() {
        LinearModel model{{0, 0, 0}, {{-1, 1}, {-1, 1}, {-1, 1}}, {{0, {1, -4, 0}, {2, 3}}}};
        const auto isNear = [&](const std::vector<double>& expected) {
            return std::ranges::equal(leastChange(model), expected,
                                      [](double a, double b) { return std::abs(a - b) < 1e-3; });
        };
        QVERIFY(isNear({0, -0.5, 0}));
        model.limits[1] = {-0.3, -0.3};
        QVERIFY(isNear({0.8, -0.3, 0}));
        model.responses[0].band = {9, 10};
        QVERIFY(isNear({1, -0.3, 0}));
    }

    void threeFieldsKnockedOffAreTunedBackAndIdleOnesStay() {
        const Assignments knocked =
            balancedFight() + Assignments{"enemies.wisp.hp=75", "enemies.wisp.power=1.8",
                                          "enemies.wisp.intents.count=3"};
        const GoalTuning tuning =
            tuned(knocked, {"enemies.wisp.hp", "enemies.wisp.power", "enemies.wisp.intents.count",
                            "enemies.rat.hp", "player.speed"});
        QCOMPARE(tuning.verdict, GoalTuningVerdict::Reached);
        QVERIFY(!tuning.changes(3) && !tuning.changes(4));
        QVERIFY(tuning.seeds.first > tuning.searchSeeds.last);
        Study check = goalStudy(compile(tuning.appliedTo(minimalProject(knocked))));
        playStudy(check, {{50'001}, {51'000}}, Lab::playedBy({}));
        QVERIFY(meetsAllGoals(check));
    }

    void aBalancedProjectIsLeftAlone() {
        const GoalTuning tuning = tuned(balancedFight(), {"enemies[*].hp"});
        QCOMPARE(tuning.verdict, GoalTuningVerdict::Reached);
        QVERIFY(tuning.fields.size() == 2 && !tuning.changes(0) && !tuning.changes(1));
    }

    void aFieldEndsInsideTheRangeThatIsGiven() {
        const auto rules = minimalRules({fightGoal("a", R"("low": 0.5)")});
        const SweptFieldRange hp{*sweptFieldAt(rules->project, {"player", "hp"}),
                                 {Decimal::whole(70), Decimal::whole(90)}};
        const GoalTuning tuning = *tuneToGoals(rules, *fieldsToTune(rules->project, {hp}), {},
                                               {{1}, {50}}, Lab::playedBy({}));
        QCOMPARE(tuning.values.front(), Decimal::whole(70));
    }

    void aFigureStuckAtZeroIsStillTuned() {
        const GoalTuning tuning =
            tuned({"enemies.wisp.hp=600", fightGoal("a", R"("low": 0.4, "high": 0.7)")},
                  {"enemies.wisp.hp"});
        QCOMPARE(tuning.verdict, GoalTuningVerdict::Reached);
    }

    void theGoalsInTheWayAreNamed() {
        const std::string harmless = fightGoal("idle", R"("figure": "ice_spawned", "high": 50)");
        const std::string quick = fightGoal("quick", R"("figure": "mean_rounds", "high": 2.5)");
        const GoalTuning conflict =
            tuned({harmless, quick, fightGoal("costly", R"("figure": "mean_hp_lost", "low": 15)")},
                  {"enemies.wisp.hp"});
        QCOMPARE(conflict.verdict, GoalTuningVerdict::Conflict);
        QCOMPARE(conflict.obstacles, (std::vector<std::string>{"costly", "quick"}));
        const GoalTuning vain = tuned({harmless, quick}, {"enemies.rat.hp"});
        QCOMPARE(vain.verdict, GoalTuningVerdict::OutOfReach);
        QCOMPARE(vain.obstacles, std::vector<std::string>{"quick"});
    }
};

FROSTLINE_TEST(GoalsTest)
#include "goals_test.moc"
