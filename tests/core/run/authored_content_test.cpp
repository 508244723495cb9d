#include "core/bots/bot.h"
#include "core/content/assignment.h"
#include "core/content/enemy_templates.h"
#include "core/content/project_reader.h"
#include "core/content/references.h"
#include "core/lab/surveys/floor_survey.h"
#include "core/reachability/reachability.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

/// An L of wall with a locked cell in it, which looks different in each of its eight turnings.
Assignments cellVault() {
    return {"levels.cell={\"kind\": \"vault\", \"rows\": [\"#####\", \"#.F..\", \"###??\", "
            "\"##???\"], \"monsters\": {\"3,1\": {\"enemy\": \"rat\"}}, \"items\": {\"1,1\": "
            "{\"item\": \"prize\"}}}",
            "items.prize={}", R"(zones.cellars.vaults={"count": 1, "table": {"cell": 1}})"};
}

std::string firstProblem(const Assignments& edits) {
    const Problems problems = minimalRules(edits)->problems();
    return problems.empty()
               ? ""
               : std::string(problems.front().kind.code) + " " + problems.front().path.toString();
}

/// The ways in which the vault's prize lies from its guard and the corner of its area.
std::size_t turningsSeen(const Assignments& edits) {
    const auto rules = minimalRules(cellVault() + edits);
    std::set<std::pair<Point, Point>> seen;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Layout layout = *layoutAt(*rules, {seed}, 1);
        const Point prize = layout.placements.items.at(0).cell;
        seen.emplace(prize - layout.placements.monsters.at(0).cell,
                     prize - Point{layout.vaults[0].area.left, layout.vaults[0].area.top});
    }
    return seen.size();
}

} // namespace

class AuthoredContentTest : public QObject {
    Q_OBJECT

private slots:
    void floorsWithEveryFeatureCanBeFinishedAndVaultsStayWhole() {
        for (const std::string generator : {"rooms", "bsp", "caves", "walk"}) {
            const auto rules = minimalRules(
                cellVault() + Assignments{"zones.cellars.generator=" + generator,
                                          "zones.cellars.vaults.count=3", "zones.cellars.chasms=12",
                                          "zones.cellars.locks=2", "zones.cellars.width=48",
                                          "zones.cellars.height=32"});
            for (std::uint64_t seed = 0; seed < 150; ++seed) {
                const Result<Layout> layout = layoutAt(*rules, {seed}, 1);
                QVERIFY(layout && checkReachability(layout->terrain).ok());
                QCOMPARE(layout->vaults.size(), 3U);
                QCOMPARE((layout->vaultCells & layout->terrain.walkable()).count(), 3 * 4);
                const BitGrid withoutKeys = reachableWith(layout->terrain, layout->start, {});
                for (const Placements::Placed& prize : layout->placements.items) {
                    QVERIFY(layout->terrain.at(prize.cell) == Tile::Floor &&
                            !withoutKeys.test(prize.cell));
                }
            }
        }
    }

    void chasmsAppearOnlyWhenAskedFor() {
        QVERIFY(layoutAt(*minimalRules(), {1}, 1)->terrain.cellsOf(Tile::Chasm).empty());
        QVERIFY(!layoutAt(*minimalRules({"zones.cellars.chasms=3"}), {1}, 1)
                     ->terrain.cellsOf(Tile::Chasm)
                     .empty());
    }

    void vaultsTurnOnlyAsAllowed() {
        QCOMPARE(turningsSeen({}), 8U);
        QCOMPARE(turningsSeen({"levels.cell.mirror=false"}), 4U);
        QCOMPARE(turningsSeen({"levels.cell.rotate=false"}), 2U);
    }

    void vaultThatFitsNowhereIsLeftOut() {
        const auto rules = minimalRules(
            cellVault() +
            Assignments{
                "levels.cell={\"monsters\": {\"3,1\": {\"enemy\": \"rat\"}}, \"rows\": [\".\", \"" +
                std::string(90, '.') + "\"]}"});
        QVERIFY(layoutAt(*rules, {1}, 1)->vaults.empty());
    }

    void eachLockedRoomHoldsLoot() {
        const auto rules =
            minimalRules({"items.prize={}", "zones.cellars.locks=3",
                          R"(zones.cellars.loot={"count": 3, "table": {"prize": 1}})"});
        const Floor floor = *buildFloor(*rules, {1}, 1);
        const BitGrid withoutKeys = reachableWith(floor.terrain, floor.player, {});
        QCOMPARE(
            std::ranges::count_if(
                floor.items, [&](const FloorItem& lying) { return !withoutKeys.test(lying.cell); }),
            3);
    }

    void authoredLevelIsItsDepthAsDrawn() {
        const Floor floor = *buildFloor(*minimalRules(drawnFloor({"<.r....>"})), {1}, 1);
        QCOMPARE(floor.terrain.rows().front(), "<......>");
        QCOMPARE(floor.monsters.size(), 1U);
        QCOMPARE(buildFloor(*minimalRules(drawnFloor({"<.r....>"}, {"levels.drawn.populate=true"})),
                            {1}, 1)
                     ->monsters.size(),
                 5U);
        QCOMPARE(buildFloor(*minimalRules(drawnFloor({"<>"})), {1}, 2)->terrain.width(), 80);
    }

    void faultyLevelsAreReportedAndNeverPlayed() {
        QCOMPARE(firstProblem(drawnFloor({"<.#>"})), "stairs_unreachable levels.drawn.rows");
        QVERIFY(!Start::prepare(minimalRules(drawnFloor({"<.#>"})), {}));
        QCOMPARE(firstProblem(drawnFloor({"<?>"})), "unknown_tile levels.drawn.rows");
        QCOMPARE(
            firstProblem(drawnFloor({"<>#"}, {R"(levels.drawn.monsters.2,0={"enemy": "rat"})"})),
            "not_on_floor levels.drawn.monsters.2,0");
        QCOMPARE(
            firstProblem(drawnFloor({"<.>"}, {R"(levels.drawn.monsters.01,0={"enemy": "rat"})"})),
            "bad_cell levels.drawn.monsters.01,0");
        QCOMPARE(firstProblem(drawnFloor({"<>"}, {"zones.cellars.levels.drawn=9"})),
                 "level_depth zones.cellars.levels.drawn");
        QCOMPARE(firstProblem(drawnFloor({"<>"}, {"zones.cellars.vaults.table.drawn=1"})),
                 "wrong_kind zones.cellars.vaults.table.drawn");
        QCOMPARE(
            firstProblem(
                {"levels.sealed={\"kind\": \"vault\", \"rows\": [\"###\", \"#.#\", \"###\"]}"}),
            "unreachable_cells levels.sealed.rows");
        QCOMPARE(firstProblem({"encounters.none={}"}), "encounter_size encounters.none.enemies");
        QCOMPARE(firstProblem({R"(encounters.rat={"enemies": {"rat": 2}})"}),
                 "id_taken encounters.rat");
        QCOMPARE(firstProblem({"items.soup={}", "player.weapon=soup"}), "wrong_kind player.weapon");
        QCOMPARE(withAssignment(minimalProject(),
                                "levels.wide={\"rows\": [\"" + std::string(513, '.') + "\"]}")
                     .problem()
                     .kind.code,
                 "level_too_large");
    }

    void tilesAfterAFaultyOneAreStillRead() {
        const Blueprint vault =
            readBlueprint({.kind = LevelKind::Vault, .rows = {"<.>", "..."}}, "v");
        QCOMPARE(vault.problems.size(), 2U);
        QCOMPARE(vault.terrain.walkable().count(), 4);
    }

    void encounterStandsWhereverAnEnemyCan() {
        const auto rules = minimalRules(
            {R"(encounters.pair={"enemies": {"wisp": 2}})",
             R"(zones.cellars.monsters={"count": 1, "table": {"pair": 1, "rat": 0, "wisp": 0}})"});
        Session run(rules, 1);
        for (int turn = 0; turn < 20; ++turn) {
            run.apply(Wait{});
        }
        const std::vector<Monster>& monsters = run.state().floor->monsters;
        QCOMPARE(monsters.size(), 2U);
        QCOMPARE(squaredDistance(monsters[0].cell, monsters[1].cell), 1);
        QCOMPARE(Session(rules, 1, {.enemies = {"pair", "wisp"}}).battle().foes.size(), 3U);
    }

    void bossBarsTheStairsOfTheLastDepthWhileItLives() {
        const Assignments boss = {"zones.cellars.boss=rat", "zones.cellars.last_depth=1",
                                  "enemies.rat.hp=6", "enemies.rat.roaming.flee_below=1"};
        Session run(minimalRules(drawnFloor({"<>", ".."}, boss)), 1);
        QCOMPARE(run.state().floor->monsters.front().cell, Point({1, 0}));
        GameState lured = run.state();
        std::swap(lured.floor->player, lured.floor->monsters.front().cell);
        run.game = Game(minimalRules(drawnFloor({"<>", ".."}, boss)), lured);
        QCOMPARE(run.apply(Descend{}), Refusal::Barred);
        run.apply(Move{Direction::West});
        run.apply(Move{Direction::West});
        QVERIFY(!run.apply(Descend{}));
        QVERIFY(!buildFloor(*minimalRules({"zones.cellars.boss=rat"}), {1}, 2)->areStairsBarred());
    }

    void patrolWalksItsWaypointsAndBack() {
        Session run(minimalRules(drawnFloor(
                        {"<+r...>"}, {R"(levels.drawn.monsters.2,0.patrol=["5,0", "4,0"])"})),
                    1);
        std::vector<int> columns;
        for (int turn = 0; turn < 7; ++turn) {
            run.apply(Wait{});
            columns.push_back(run.state().floor->monsters.front().cell.x);
        }
        QCOMPARE(columns, (std::vector{3, 4, 5, 4, 3, 2, 3}));
    }

    void renameAndDeleteReachEveryKindOfReference() {
        const Project sample = firstSample();
        for (const Field& table : projectField().members) {
            for (const std::string& id : table.kind == FieldKind::Table
                                             ? Node(sample).child(table.key).keys()
                                             : std::vector<std::string>()) {
                QVERIFY2(
                    compile(withRenamed(sample, {table.key, id}, "renamed"))->problems().empty(),
                    id.c_str());
                const Problems left = compile(withDeleted(sample, {table.key, id}))->problems();
                const auto dangles = [](const Problem& problem) {
                    return problem.kind.code == "unknown_id" ||
                           problem.kind.code == "empty_placement";
                };
                QVERIFY2(table.key == "statuses" || std::ranges::none_of(left, dangles),
                         id.c_str());
            }
        }
    }

    void everyRosterTemplateIsValidAndCanBeFought() {
        for (int cell = 0; cell < 20; ++cell) {
            Project project = minimalProject();
            project.enemies.edit("wisp") = enemyTemplate(static_cast<SeatType>(cell / 4),
                                                         static_cast<IntentStyle>(cell % 4), 9);
            QVERIFY(compile(project)->problems().empty());
            Session fight(compile(project), 1, {.enemies = {"wisp"}});
            QCOMPARE(*playOut(fight.game, BotKind::Planner, fight.log), Outcome::Victory);
        }
    }

    void anEncounterTooLargeForItsRoomGoesBeyondTheDoor() {
        for (const QString name : {"boss_without_room", "vault_without_room"}) {
            const auto rules = compile(
                *readProject(readSource("tests/data/cases/rules/" + name + ".frostline.json")));
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                const Floor floor = *buildFloor(*rules, {seed}, 1);
                QCOMPARE(floor.monsters.size(), 3U);
                QCOMPARE(rules->enemies[floor.monsters.back().enemy].id, "king");
                QVERIFY(floor.terrain.at(floor.monsters.back().cell) == Tile::Floor);
            }
        }
    }

    void anEncounterGoesBeyondALockOnlyIfItMust() {
        const Assignments pack = {R"(encounters.pack={"enemies": {"rat": 2}})",
                                  R"(levels.drawn.monsters.4,0={"enemy": "pack"})"};
        QCOMPARE(buildFloor(*minimalRules(drawnFloor({"<a.A.+>"}, pack)), {1}, 1)->monsters[1].cell,
                 Point(6, 0));
        QCOMPARE(buildFloor(*minimalRules(drawnFloor({"<a>A."}, pack)), {1}, 1)->monsters[1].cell,
                 Point(2, 0));
    }

    void aFloorThatCannotHoldAnEncounterNamesItsPlacement() {
        const std::string pack = R"(encounters.pack={"enemies": {"rat": 3}})";
        const std::pair<Assignments, const char*> cases[] = {
            {{pack, R"(levels.drawn.monsters.1,0={"enemy": "pack"})"}, "levels.drawn.monsters.1,0"},
            {{pack, "zones.cellars.boss=pack", "zones.cellars.last_depth=1"},
             "zones.cellars.boss"}};
        for (const auto& [edits, place] : cases) {
            const Problems failures = floorFailures(*minimalRules(drawnFloor({"<.>"}, edits)), {1});
            QCOMPARE(failures.at(0).path.toString(), place);
        }
    }
};

FROSTLINE_TEST(AuthoredContentTest)
#include "authored_content_test.moc"
