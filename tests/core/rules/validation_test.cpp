#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

struct Fault {
    Assignments edits;
    const char* code;
    const char* path;
    Severity severity = Severity::Error;
};

std::vector<Fault> faults() {
    const auto warning = Severity::Warning;
    return {
        {{"ice.spawn_chance=1.5"}, "out_of_range", "ice.spawn_chance"},
        {{"ice.shake.amplitude=6"}, "out_of_range", "ice.shake.amplitude"},
        {{"ice.colour=[255, 0, 0]"}, "out_of_range", "ice.colour"},
        {{"board.size=9"}, "out_of_range", "board.size"},
        {{"enemies.rat.speed=0"}, "out_of_range", "enemies.rat.speed"},
        {{"enemies.wisp.seat.position=10"}, "out_of_range", "enemies.wisp.seat.position"},
        {{"enemies.wisp.intents.count=13"}, "out_of_range", "enemies.wisp.intents.count"},
        {{"zones.cellars.width.3=513"}, "out_of_range", "zones.cellars.width"},
        {{"zones.cellars.width.101=80"}, "out_of_range", "zones.cellars.width"},
        {{"zones.cellars.caves.passes=99"}, "out_of_range", "zones.cellars.caves.passes", warning},
        {{"zones.cellars.rooms.min_size=11"}, "room_sizes", "zones.cellars.rooms.min_size"},
        {{"zones.cellars.monsters.table.bat=1"}, "unknown_id", "zones.cellars.monsters.table.bat"},
        {{"zones.cellars.monsters.table={\"rat\": 0}"},
         "empty_table",
         "zones.cellars.monsters.table"},
        {{"zones.deep={\"first_depth\": 5, \"last_depth\": 5}"},
         "zone_gap",
         "zones.deep.first_depth"},
        {{"zones.deep={\"first_depth\": 3, \"last_depth\": 5}"},
         "zone_overlap",
         "zones.deep.first_depth"},
        {{"zones={}"}, "no_zones", "zones"},
        {{"gems.moss=null", "gems.amber=null"}, "gem_count", "gems"},
        {{"pages.Big={}"}, "bad_id", "pages.Big"},
        {{"pages.step.effects=damage"}, "bad_effect", "pages.step.effects"},
        {{"pages.step.effects=status poison 2"}, "unknown_id", "pages.step.effects"},
        {{"enemies.wisp.intents.pool.jab.effects=damage hand"},
         "effect_not_allowed",
         "enemies.wisp.intents.pool.jab.effects"},
        {{"enemies.wisp.intents.pool={}"}, "empty_pool", "enemies.wisp.intents.pool"},
        {{"enemies.wisp.intents.pool={\"jab\": {}}"},
         "single_intent",
         "enemies.wisp.intents.pool",
         warning},
        {{"enemies.wisp.intents.style=corrosive"},
         "corrosive_without_blank",
         "enemies.wisp.intents.style",
         warning},
        {{"enemies.wisp.seat.type=chaser", "enemies.wisp.seat.speed=0"},
         "seat_never_moves",
         "enemies.wisp.seat.speed",
         warning},
        {{"enemies.rat.look=ratt"}, "unknown_look", "enemies.rat.look", warning},
    };
}

bool starts(const Assignments& edits, const StartOptions& options) {
    return static_cast<bool>(Start::prepare(minimalRules(edits), options));
}

} // namespace

class ValidationTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultIsOneProblemAtItsField() {
        for (const Fault& fault : faults()) {
            const Problems problems = minimalRules(fault.edits)->problems();
            QVERIFY2(problems.size() == 1, fault.edits.front().c_str());
            QCOMPARE(problems.front().kind.code, fault.code);
            QCOMPARE(problems.front().path.toString(), fault.path);
            QCOMPARE(problems.front().kind.severity, fault.severity);
        }
    }

    void corrosivePoolWithBlankIsFine() {
        QVERIFY(minimalRules({"enemies.wisp.intents.style=corrosive",
                              "enemies.wisp.intents.pool.jab.effects=blank 1"})
                    ->problems()
                    .empty());
    }

    void errorStopsOnlyTheStartsThatUseTheEntity() {
        const StartOptions fight{.enemies = {"wisp"}};
        QVERIFY(!starts({"enemies.rat.hp=0"}, {}));
        QVERIFY(starts({"enemies.rat.hp=0"}, fight));
        QVERIFY(starts({"enemies.rat.hp=0", "zones.cellars.monsters.table.rat=0"}, {}));
        QVERIFY(starts({"pages.unused={\"effects\": \"?\"}"}, {}));
        QVERIFY(!starts({"pages.step.effects=?"}, fight));
        QVERIFY(!starts({"gems.moss.effects=?"}, fight));
        const Assignments badFirstZone = {"zones.cellars.width=3",
                                          "zones.deep={\"first_depth\": 4, \"last_depth\": 4}"};
        QVERIFY(!starts(badFirstZone, {}));
        QVERIFY(starts(badFirstZone, {.depth = 4}));
    }

    void badStartOptionsAreRefused() {
        for (const StartOptions& options :
             std::vector<StartOptions>{{.depth = 4},
                                       {.depth = 0},
                                       {.wave = 0},
                                       {.hp = 0},
                                       {.icedCells = {{8, 0}}},
                                       {.enemies = {"rat"}},
                                       {.enemies = {"ghost"}},
                                       {.enemies = {"wisp", "wisp", "wisp", "wisp"}},
                                       {.kit = Kit{{{"nothing", 1}}}}}) {
            QCOMPARE(optionProblems(*minimalRules(), options).size(), 1U);
        }
    }

    void cachedValidationSeesChangesElsewhere() {
        Project project = minimalProject();
        const auto before = compile(project);
        project.enemies.erase("rat");
        project.pages.edit("step").cost = -1;
        QCOMPARE(compile(project, before.get())->problems().size(), 2U);
    }
};

FROSTLINE_TEST(ValidationTest)
#include "validation_test.moc"
