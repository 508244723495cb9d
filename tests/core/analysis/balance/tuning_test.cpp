#include "core/analysis/balance/sweep.h"
#include "core/analysis/balance/tuning.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr SeedRange seeds{{1}, {100}};

Dial dialOf(const char* path) {
    return *dialAt(minimalProject(), Path::parse(path));
}

StartOptions fight() {
    return {.enemies = {"wisp"}};
}

std::optional<Report> play(const Start& start, SeedRange range) {
    return reportOn(start, range, BotKind::Greedy);
}

/// Tunes the mean HP lost, where that is exactly the function's value.
Tuning tuneCurve(const char* path, double target,
                 const std::function<int(const Project&, SeedRange)>& curve) {
    const Dial dial = dialOf(path);
    return *tune(*minimalRules(), fight(), {dial, dial.range, {Measure::MeanHpLost}, target}, seeds,
                 [&](const Start& start, SeedRange range) {
                     const Observations same = {
                         {{Measure::MeanHpLost}, {curve(start.rules().project, range), 1}}};
                     Report report;
                     report.add(range.first, same);
                     report.add(range.last, same);
                     return report;
                 });
}

const Enemy& wispOf(const Project& project) {
    return *project.enemies.find("wisp");
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void everyListedDialTurnsItsOwnNumber() {
        const Project project = sampleProject();
        const std::vector<Dial> dials = dialsOf(project);
        QVERIFY(dials.size() > 100);
        for (const Dial& dial : dials) {
            const Decimal next{dial.current.millionths + dial.unit().millionths};
            QVERIFY2(dialAt(dial.turned(project, next), dial.path)->current == next,
                     dial.path.toString().c_str());
            QVERIFY(*dial.parse(dial.text(dial.current)) == dial.current);
        }
    }

    void whatIsNoDialSaysWhy() {
        const auto refusalOf = [](const char* path) {
            return dialAt(minimalProject(), Path::parse(path)).problem();
        };
        QCOMPARE(refusalOf("enemies.wips.hp").suggestion, "wisp");
        QCOMPARE(refusalOf("ice.spawn_chanse").suggestion, "spawn_chance");
        QCOMPARE(refusalOf("zones.cellars.rooms.count").arguments.front(),
                 "zones.cellars.rooms.count.1");
        for (const char* path : {"enemies.wisp", "enemies.wisp.seat.type", "ice.alpha",
                                 "ice.shake.count", "hunger.food", "name.ja",
                                 "zones.cellars.rooms.count.x", "zones.cellars.rooms.count.1.2"}) {
            QVERIFY2(!dialAt(minimalProject(), Path::parse(path)), path);
        }
        QVERIFY(dialOf("zones.cellars.rooms.count.2").current == Decimal::whole(11));
        QVERIFY(!dialOf("enemies.wisp.hp").parse("2.5") && !dialOf("ice.spawn_chance").parse("2"));
    }

    void anAxisIsEvenAndRepeatsNothing() {
        const auto textsOf = [](const char* path, Range range, int count) {
            std::string texts;
            for (const Decimal value : evenAxis(dialOf(path), range, count).values) {
                texts += dialOf(path).text(value) + ' ';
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
            {{dialOf("enemies.wisp.hp"), {Decimal::whole(20), Decimal::whole(60)}},
             {dialOf("enemies.wisp.seat.position"), {Decimal::whole(2), Decimal::whole(12)}}},
            seeds, play);
        QCOMPARE(swept.cells.size(), 4U);
        const auto edited = minimalRules({"enemies.wisp.hp=60", "enemies.wisp.seat.position=2"});
        QVERIFY(*swept.cells[2].report == *play(*Start::prepare(edited, fight()), seeds));
        QCOMPARE(swept.cells[3].report.problem().path.toString(), "enemies.wisp.seat.position");
    }

    void tuningFindsEveryValueUpOrDown() {
        for (const int wanted : {1, 2, 39, 40, 41, 777, 9999}) {
            for (const int slope : {1, -1}) {
                const Tuning tuning = tuneCurve(
                    "enemies.wisp.hp", slope * wanted,
                    [&](const Project& project, SeedRange) { return slope * wispOf(project).hp; });
                QCOMPARE(tuning.verdict, TuningVerdict::Reached);
                QVERIFY(tuning.best->value == Decimal::whole(wanted));
                QVERIFY(tuning.probes.size() < 25);
            }
        }
        const Tuning chance =
            tuneCurve("ice.spawn_chance", 637, [](const Project& project, SeedRange) {
                return static_cast<int>(project.ice.spawnChance.millionths / 1000);
            });
        QCOMPARE(chance.best->value.toString(), "0.637");
    }

    void tuningSaysWhyATargetIsMissed() {
        const auto seat = [](const Project& project, SeedRange) {
            return 10 * wispOf(project).seat.position;
        };
        QCOMPARE(tuneCurve("enemies.wisp.seat.position", 25, seat).verdict,
                 TuningVerdict::TooCoarse);
        const Tuning beyond = tuneCurve("enemies.wisp.seat.position", 200, seat);
        QCOMPARE(beyond.verdict, TuningVerdict::OutOfReach);
        QVERIFY(beyond.best->value == Decimal::whole(9));
        const auto lucky = [](const Project& project, SeedRange range) {
            return wispOf(project).hp + (range.first > seeds.last ? 30 : 0);
        };
        QCOMPARE(tuneCurve("enemies.wisp.hp", 50, lucky).verdict, TuningVerdict::Unconfirmed);

        const Dial dial = dialOf("battle.swaps");
        TuningGoal goal{dial, dial.range, {Measure::EnemyCost, 0, "rat"}, 1};
        QCOMPARE(tune(*minimalRules(), fight(), goal, {{1}, {2}}, play)->verdict,
                 TuningVerdict::NoFigure);
        QVERIFY(!tune(*minimalRules(), fight(), goal, seeds,
                      [](const Start&, SeedRange) { return std::nullopt; }));
    }

    void aWideIntervalExcusesNoLargeMiss() {
        TuningGoal goal{.target = 0.4};
        QVERIFY(goal.isMetBy({0.41, 0.405, 0.415}) && goal.isMetBy({0.44, 0.39, 0.49}));
        QVERIFY(!goal.isMetBy({0.44, 0.43, 0.45}) && !goal.isMetBy({0.67, 0.2, 0.94}));
        goal.tolerance = 0.01;
        QVERIFY(!goal.isMetBy({0.44, 0.39, 0.49}));
    }

    void freshSeedsExistAtTheEndOfTheNumbers() {
        constexpr std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
        QCOMPARE(freshSeedsAfter(seeds).first.value, 101U);
        QCOMPARE(freshSeedsAfter({{last - 9}, {last}}).last.value, last - 10);
    }
};

FROSTLINE_TEST(TuningTest)
#include "tuning_test.moc"
