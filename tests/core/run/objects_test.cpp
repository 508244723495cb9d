#include "core/base/words.h"
#include "core/bots/bot.h"
#include "core/levels/level_fixes.h"
#include "core/reachability/variations.h"
#include "core/rules/unmet_content.h"
#include "tests/support/drawn_run.h"
#include "tests/support/problem_codes.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

std::string placing(const std::string& cell, const std::string& object) {
    return "levels.drawn.objects." + cell + R"(={"object": ")" + object + R"("})";
}

Assignments kinds() {
    return {
        R"(objects={"spikes": {"trigger": "step", "hidden": true, "effects": "damage 5"}, "lever": {"once": true, "opens": "A"}, "spring": {"effects": "heal 9"}})"};
}

std::shared_ptr<const Ruleset> floorWith(const std::vector<std::string>& rows,
                                         const Assignments& edits) {
    return minimalRules(
        drawnFloor(rows, kinds() + edits + Assignments{"zones.cellars.last_depth=1"}));
}

/// The HP with which the greedy bot wins; 0 if it does not.
int hpAfterBot(const std::shared_ptr<const Ruleset>& rules, int hp = 60) {
    Session run(rules, 1, {.hp = hp});
    return *playOut(run.game, BotKind::Greedy, run.log) == Outcome::Victory
               ? run.state().hero.actor.hp
               : 0;
}

/// By a plain search that takes keys and pulls levers, and shares nothing with the checker.
bool canBeFinished(const Ruleset& rules, const Floor& floor) {
    const std::vector<std::string> rows = floor.terrain.rows();
    std::vector<std::string> seen = rows;
    std::set<char> opened;
    std::vector<Point> waiting;
    std::size_t reached = 0;
    for (std::vector<Point> open = {floor.player}; !open.empty();) {
        const Point cell = open.back();
        open.pop_back();
        const char tile = rows[cell.y][cell.x];
        if (tile >= 'A' && tile <= 'F' && !opened.contains(tile)) {
            waiting.push_back(cell);
        } else if (tile != '#' && tile != '~' && std::exchange(seen[cell.y][cell.x], '#') != '#') {
            ++reached;
            const auto object = std::ranges::find(floor.objects, cell, &FloorObject::cell);
            const char opens = object != floor.objects.end()
                                   ? keyOf(rules.objects[object->object].design->opens).front()
                                   : static_cast<char>(tile - 'a' + 'A');
            if (opens >= 'A' && opens <= 'F' && opened.insert(opens).second) {
                std::ranges::copy(std::exchange(waiting, {}), std::back_inserter(open));
            }
            std::ranges::for_each(straightDirections,
                                  [&](Direction step) { open.push_back(cell + step); });
        }
    }
    return std::cmp_equal(reached, floor.terrain.walkable().count()) &&
           rows[floor.stairs.y][floor.stairs.x] == '>';
}

} // namespace

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aHiddenTrapShowsFromBesideItAndHurtsWhoeverEnters() {
        Session run(floorWith({"<....>"}, {placing("2,0", "spikes")}), 1, {.hp = 5});
        QVERIFY(!run.state().floor->objects[0].seen);
        run.apply(Move{Direction::East});
        QCOMPARE(run.take<event::ObjectFound>().size(), 1U);
        run.apply(Move{Direction::East});
        QVERIFY(run.state().outcome == Outcome::Death &&
                std::holds_alternative<ObjectId>(run.state().hero.killer));

        Session chased(floorWith({"<....w>"}, {placing("4,0", "spikes")}), 1);
        const int before = chased.state().floor->monsters[0].actor.hp;
        chased.apply(Wait{});
        QCOMPARE(chased.state().floor->monsters[0].actor.hp, before - 5);
    }

    void aTrapThatTeleportsCannotBarTheWayForGood() {
        const Assignments trap = {placing("1,0", "spikes"), "objects.spikes.effects=teleport"};
        QCOMPARE(codesOf(floorWith({"<.aA>"}, trap)->problems()), "teleport_not_once");
        QCOMPARE(hpAfterBot(floorWith({"<.aA>"}, trap + Assignments{"objects.spikes.once=true"})),
                 60);
    }

    void aLeverIsItsLocksKey() {
        const auto rules = floorWith({"<..A.>"}, {placing("1,0", "lever")});
        QCOMPARE(codesOf(rules->problems()), "");
        Session run(rules, 1);
        QVERIFY(run.apply(UseObject{}) == Refusal::NothingToUse);
        run.apply(Move{Direction::East});
        QVERIFY(!run.apply(UseObject{}) && run.state().floor->terrain.at({3, 0}) == Tile::OpenDoor);
        QVERIFY(run.apply(UseObject{}) == Refusal::NothingToUse);

        Project project = rules->project;
        project.objects.edit("lever").opens = LockLetter::B;
        QVERIFY(codesOf(compile(project, rules.get())->problems()).startsWith("missing_key"));
        QVERIFY(codesOf(floorWith({"<..A.>"},
                                  {placing("1,0", "lever"), "levels.drawn.objects.1,0.chance=0.9"})
                            ->problems())
                    .startsWith("missing_key"));
    }

    void aQuickFixMovesALeverFromBehindItsLock() {
        const auto rules = floorWith({"<..A.>"}, {placing("4,0", "lever")});
        const Problem problem =
            *std::ranges::find(rules->problems(), "key_unreachable",
                               [](const Problem& each) { return each.kind.code; });
        const Levers levers = leversAmong(rules->project.objects);
        const Level fixed = *withFix(*rules->project.levels.find("drawn"), problem, levers);
        QVERIFY(fixed.objects.find("2,0") &&
                readBlueprint(fixed, "drawn", levers).problems.empty());
    }

    void botsGoRoundTrapsPullLeversAndDrink() {
        QCOMPARE(hpAfterBot(floorWith({"<....>", "......"},
                                      {placing("2,0", "spikes"), placing("4,1", "spring")})),
                 60);
        QCOMPARE(hpAfterBot(floorWith({"<....>"}, {placing("2,0", "spikes")})), 55);
        QCOMPARE(hpAfterBot(floorWith({"......<A>"},
                                      {placing("0,0", "lever"), "objects.lever.hidden=true"})),
                 60);
        QCOMPARE(
            hpAfterBot(floorWith({"....<A>"}, {placing("0,0", "lever"), placing("2,0", "spikes"),
                                               "objects.lever.effects=damage 1"})),
            49);
        QCOMPARE(hpAfterBot(floorWith({"..<.>"}, {placing("0,0", "spring")}), 33), 60);
    }

    void everyVariationIsCheckedAndTheFailingOneNamed() {
        const std::vector<std::string> rows = {"<.1.>", "#.2.#"};
        const Problems either = floorWith(rows, {})->problems();
        QVERIFY(codesOf(either) == "variation_fails" && either[0].arguments[0] == "1, 2");
        const auto rules = floorWith(
            rows,
            {R"(levels.drawn.groups={"1": {"one_of": "x", "chance": 0.75}, "2": {"one_of": "x", "chance": 0.25}})"});
        QCOMPARE(codesOf(rules->problems()), "");
        int upper = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const Terrain terrain = buildFloor(*rules, {seed}, 1)->terrain;
            QVERIFY(terrain.at({2, 0}) != terrain.at({2, 1}));
            upper += terrain.at({2, 0}) == Tile::Floor ? 1 : 0;
        }
        QVERIFY(upper > 270 && upper < 330);
    }

    /// FROSTLINE_RANDOM_FLOORS sets how many are made, for a longer search.
    void floorsWithLeversAndVaryingVaultsCanBeFinished() {
        const Project planned = firstSample(floorInventions());
        const std::array rules = {
            compile(planned),
            compile(withAssignments(
                planned, {"zones.cellars.generator=caves", "zones.cellars.require=",
                          R"(zones.cellars.vaults={"count": 3, "table": {"gauntlet": 1}})"}))};
        QCOMPARE(codesOf(rules[0]->problems()), "");
        std::set<std::size_t> objectCounts;
        const int floors =
            std::max(trials(200), qEnvironmentVariableIntValue("FROSTLINE_RANDOM_FLOORS"));
        for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(floors); ++seed) {
            const Result<Floor> floor = buildFloor(*rules[seed % 2], {seed}, 2);
            QVERIFY2(floor && canBeFinished(*rules[seed % 2], *floor),
                     qPrintable(QString::number(seed)));
            objectCounts.insert(floor->objects.size());
        }
        QVERIFY(objectCounts.size() > 3);
    }

    void botsNeverStallOnThem() {
        const auto rules =
            compile(withAssignments(firstSample(floorInventions()), {"player.hp=900"}));
        for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(trials(25)); ++seed) {
            Session run(rules, seed);
            QVERIFY(*playOut(run.game, BotKind::Greedy, run.log) != Outcome::Stalled &&
                    run.state().depth > 2);
        }
    }

    void idleLocksAndUnmetContentAreWarnings() {
        QCOMPARE(codesOf(floorWith({"<aA.>", "....."}, {})->problems()), "lock_guards_nothing");
        QCOMPARE(codesOf(floorWith({"><aA."}, {})->problems()), "lock_guards_nothing");
        QCOMPARE(codesOf(unmetContent(sampleProject())), "");
        const Problems unmet =
            unmetContent(minimalProject({R"(zones.cellars.monsters.table.rat={"3": 0, "4": 5})",
                                         "zones.cellars.last_depth=3"}));
        QVERIFY(std::ranges::count(unmet, Path{"enemies", "rat"}, &Problem::path) == 1);
    }

    void anIdThatHoldsTheWordIsSuggestedBeforeADistantOne() {
        QCOMPARE(nearestWord("wolf", {"direwolf", "worm"}), "direwolf");
        QCOMPARE(nearestWord("wolf", {"direwolf", "wolk"}), "wolk");
    }
};

FROSTLINE_TEST(ObjectsTest)
#include "objects_test.moc"
