#include "core/lab/sweep.h"
#include "core/lab/tuning.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr SeedRange seeds{{1}, {100}};

SweptField sweptFieldOf(const char* path) {
    return *sweptFieldAt(minimalProject(), Path::parse(path));
}

StartOptions fight() {
    return {.enemies = {"wisp"}};
}

Lab greedyLab() {
    return Lab::playedBy(BotKind::Greedy);
}

/// Tunes the mean HP lost, where that is exactly the function's value.
Tuning tuneCurve(const char* path, double target,
                 const std::function<int(const Project&, Seed)>& curve) {
    const SweptField sweptField = sweptFieldOf(path);
    return *tune(
        *minimalRules(), fight(), {sweptField, sweptField.range, {Measure::MeanHpLost}, target},
        seeds, labOf([&](const Start& start, Seed seed) {
            return Observations{{{Measure::MeanHpLost}, {curve(start.rules().project, seed), 1}}};
        }));
}

const Enemy& wispOf(const Project& project) {
    return *project.enemies.find("wisp");
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void everySweptFieldSetsItsOwnNumber() {
        const Project project = sampleProject();
        const std::vector<SweptField> sweptFields = sweptFieldsOf(project);
        QVERIFY(sweptFields.size() > 100);
        for (const SweptField& sweptField : sweptFields) {
            const Decimal next{sweptField.current.millionths + sweptField.unit().millionths};
            QVERIFY2(sweptFieldAt(sweptField.withValue(project, next), sweptField.path)->current ==
                         next,
                     sweptField.path.toString().c_str());
            QVERIFY(*sweptField.parse(sweptField.text(sweptField.current)) == sweptField.current);
        }
    }

    void whatCannotBeSweptSaysWhy() {
        const auto refusalOf = [](const char* path) {
            return sweptFieldAt(minimalProject(), Path::parse(path)).problem();
        };
        QCOMPARE(refusalOf("enemies.wips.hp").suggestion, "wisp");
        QCOMPARE(refusalOf("ice.spawn_chanse").suggestion, "spawn_chance");
        QCOMPARE(refusalOf("zones.cellars.rooms.count").arguments.front(),
                 "zones.cellars.rooms.count.1");
        for (const char* path : {"enemies.wisp", "enemies.wisp.seat.type", "ice.alpha",
                                 "ice.shake.count", "hunger.food", "name.ja",
                                 "zones.cellars.rooms.count.x", "zones.cellars.rooms.count.1.2"}) {
            QVERIFY2(!sweptFieldAt(minimalProject(), Path::parse(path)), path);
        }
        QVERIFY(sweptFieldOf("zones.cellars.rooms.count.2").current == Decimal::whole(11));
        QVERIFY(!sweptFieldOf("enemies.wisp.hp").parse("2.5") &&
                !sweptFieldOf("ice.spawn_chance").parse("2"));
    }

    void anAxisIsEvenAndRepeatsNothing() {
        const auto textsOf = [](const char* path, Range range, int count) {
            std::string texts;
            for (const Decimal value : evenAxis(sweptFieldOf(path), range, count).values) {
                texts += sweptFieldOf(path).text(value) + ' ';
            }
            return texts;
        };
        QCOMPARE(textsOf("ice.spawn_chance", {{}, Decimal::whole(1)}, 4), "0.0 0.333 0.667 1.0 ");
        QCOMPARE(textsOf("pages.step.inscription", {Decimal::whole(-2), Decimal::whole(1)}, 11),
                 "-2 -1 0 1 ");
    }

    void aSweepsCellIsTheReportOfItsVersion() {
        const Sweep swept = *sweep(
            *minimalRules(), fight(),
            {{sweptFieldOf("enemies.wisp.hp"), {Decimal::whole(20), Decimal::whole(60)}},
             {sweptFieldOf("enemies.wisp.seat.position"), {Decimal::whole(2), Decimal::whole(12)}}},
            seeds, greedyLab());
        QCOMPARE(swept.cells.size(), 4U);
        const auto edited = minimalRules({"enemies.wisp.hp=60", "enemies.wisp.seat.position=2"});
        QVERIFY(*swept.cells[2].report ==
                *greedyLab().report(*Start::prepare(edited, fight()), seeds));
        QCOMPARE(swept.cells[3].report.problem().path.toString(), "enemies.wisp.seat.position");
    }

    void tuningFindsEveryValueUpOrDown() {
        for (const int wanted : {1, 2, 39, 40, 41, 777, 9999}) {
            for (const int slope : {1, -1}) {
                const Tuning tuning =
                    tuneCurve("enemies.wisp.hp", slope * wanted, [&](const Project& project, Seed) {
                        return slope * wispOf(project).hp;
                    });
                QCOMPARE(tuning.verdict, TuningVerdict::Reached);
                QVERIFY(tuning.best->value == Decimal::whole(wanted));
                QVERIFY(tuning.probes.size() < 25);
            }
        }
        const Tuning chance = tuneCurve("ice.spawn_chance", 637, [](const Project& project, Seed) {
            return static_cast<int>(project.ice.spawnChance.millionths / 1000);
        });
        QCOMPARE(chance.best->value.toString(), "0.637");
    }

    void tuningSaysWhyATargetIsMissed() {
        const auto seat = [](const Project& project, Seed) {
            return 10 * wispOf(project).seat.position;
        };
        QCOMPARE(tuneCurve("enemies.wisp.seat.position", 25, seat).verdict,
                 TuningVerdict::TooCoarse);
        const Tuning beyond = tuneCurve("enemies.wisp.seat.position", 200, seat);
        QCOMPARE(beyond.verdict, TuningVerdict::OutOfReach);
        QVERIFY(beyond.best->value == Decimal::whole(9));
        const auto wild = [](const Project& project, Seed seed) {
            return wispOf(project).hp + (seed.value % 2 == 0 ? 900 : -900);
        };
        const Tuning open = tuneCurve("enemies.wisp.hp", 40, wild);
        QCOMPARE(open.verdict, TuningVerdict::Unconfirmed);
        QCOMPARE(open.searchSeeds.size(), mostTuningSeeds);

        const SweptField sweptField = sweptFieldOf("battle.swaps");
        TuningGoal goal{sweptField, sweptField.range, {Measure::EnemyCost, 0, "rat"}, 1};
        QCOMPARE(tune(*minimalRules(), fight(), goal, {{1}, {2}}, greedyLab())->verdict,
                 TuningVerdict::NoFigure);
        QVERIFY(!tune(*minimalRules(), fight(), goal, seeds,
                      Lab{.playerOf = greedyLab().playerOf, .goesOn = [] { return false; }}));
    }

    void theWholeIntervalMustBeNearEnough() {
        TuningGoal goal{.target = 0.4};
        QVERIFY(goal.isMetBy({0.41, 0.405, 0.415}) && !goal.isMetBy({0.4, 0.37, 0.43}));
        QVERIFY(goal.isMissedBy({0.44, 0.43, 0.45}) && !goal.isMissedBy({0.67, 0.2, 0.94}));
        goal.tolerance = 0.01;
        QVERIFY(!goal.isMetBy({0.41, 0.405, 0.415}));
    }

    void luckyFirstSeedsAreOutweighedByMore() {
        const Tuning tuning =
            tuneCurve("enemies.wisp.hp", 50, [](const Project& project, Seed seed) {
                const int luck = seed > seeds.last ? 0 : -20;
                return wispOf(project).hp + luck +
                       RandomStream(seed, Purpose::Preview).between(-40, 40);
            });
        QCOMPARE(tuning.verdict, TuningVerdict::Reached);
        QVERIFY(std::abs(tuning.best->value.millionths / Decimal::one - 50) <= 2);
        QVERIFY(tuning.searchSeeds.size() > seeds.size() &&
                tuning.freshSeeds.first > tuning.searchSeeds.last);
        QCOMPARE(tuning.confirmed->summary.tally.seeds,
                 static_cast<std::int64_t>(tuning.freshSeeds.size()));
    }

    void freshSeedsExistAtTheEndOfTheNumbers() {
        constexpr std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
        QCOMPARE(freshSeedsAfter(seeds, 100).first.value, 101U);
        QCOMPARE(freshSeedsAfter({{last - 9}, {last}}, 10).last.value, last - 10);
    }
};

FROSTLINE_TEST(TuningTest)
#include "tuning_test.moc"
