#include "core/grid/paths.h"
#include "core/grid/regions.h"
#include "core/levels/level_study.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Blueprint drawnLevel(const std::vector<std::string>& rows, LevelKind kind = LevelKind::Level) {
    Level level;
    level.kind = kind;
    level.rows = rows;
    return readBlueprint(level, "x");
}

/// By trying every order of keys.
int fewestSteps(const Terrain& terrain, Point from, KeyRing held = {}) {
    BitGrid open = terrain.passable();
    terrain.fixtures().forEachCell(
        [&](Point cell) { open.set(cell, open.test(cell) || held.opens(terrain.at(cell))); });
    const Grid<int> steps = distancesFrom(open, from);
    int best = longestRoute;
    for (const Point cell : terrain.fixtures().cells()) {
        const Tile tile = terrain.at(cell);
        if (steps[cell] >= 0 && tile == Tile::Stairs) {
            best = std::min(best, steps[cell]);
        } else if (steps[cell] >= 0 && isKey(tile) && !held.has(letterIndex(tile))) {
            KeyRing more = held;
            more.add(letterIndex(tile));
            best = std::min(best, steps[cell] + fewestSteps(terrain, cell, more));
        }
    }
    return best;
}

bool canBeWalked(const Terrain& terrain, const Route& route) {
    BitGrid open = terrain.passable();
    for (int step = 0; step < route.steps(); ++step) {
        if (const Tile tile = terrain.at(route.cells[step]); isKey(tile)) {
            std::ranges::for_each(terrain.cellsOf(lockTile(letterIndex(tile))),
                                  [&](Point lock) { open.set(lock); });
        }
        const std::optional<Direction> way =
            directionBetween(route.cells[step], route.cells[step + 1]);
        if (!way || !canStep(open, route.cells[step], *way)) {
            return false;
        }
    }
    return terrain.at(route.cells.back()) == Tile::Stairs;
}

} // namespace

class LevelStudyTest : public QObject {
    Q_OBJECT

private slots:
    void theRouteIsAShortestLegalWalk() {
        RandomStream stream({1}, Purpose::Preview);
        int withKeys = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            Terrain terrain(randomCells(9, 6, 75, stream));
            for (const char letter : std::string("AABBCCaabc>")) {
                terrain.set(randomCell(terrain.walkable(), stream), static_cast<Tile>(letter));
            }
            const Point start = randomCell(terrain.walkable(), stream);
            terrain.set(start, Tile::Start);
            const std::optional<Route> route = routeToStairs(terrain, start);
            QCOMPARE(route ? route->steps() : longestRoute, fewestSteps(terrain, start));
            QVERIFY(!route || (route->cells.front() == start && canBeWalked(terrain, *route)));
            withKeys += route && route->keys.size() > 1 ? 1 : 0;
        }
        QVERIFY(withKeys > 30);
    }

    void chokepointsAreTheCellsWhoseLossSplitsAnArea() {
        RandomStream stream({2}, Purpose::Preview);
        for (int trial = 0; trial < 120; ++trial) {
            const BitGrid cells =
                randomCells(trial % 4 == 0 ? 70 : 9, 7, stream.between(0, 100), stream);
            BitGrid expected(cells.width(), cells.height());
            cells.forEachCell([&](Point cell) {
                BitGrid rest = cells;
                rest.set(cell, false);
                expected.set(cell, Regions(rest).count() > Regions(cells).count());
            });
            QVERIFY(chokepointsOf(cells) == expected);
        }
    }

    void keysOpenTheLevelInOrderAndWhatIsLeftHasItsReason() {
        const Blueprint level = drawnLevel({"b<B.aA>Cc.~.."});
        const LevelStudy study = studyLevel(level, LevelKind::Level);
        QCOMPARE(study.openings.size(), 3U);
        QVERIFY(!study.openings[0].key && study.openings[1].key == 1 && study.openings[2].key == 0);
        QCOMPARE(study.openings[2].cells.cells(), (std::vector<Point>{{5, 0}, {6, 0}}));
        QCOMPARE(study.route->steps(), 7);
        QCOMPARE(study.route->keys, (std::vector{1, 0}));
        QCOMPARE(study.cutOff.count(), 5);
        QCOMPARE(problemAt(level, study, {8, 0})->arguments, (std::vector<std::string>{"c", "C"}));
        QCOMPARE(problemAt(level, study, {9, 0})->arguments, (std::vector<std::string>{"3", "C"}));
        QCOMPARE(problemAt(level, study, {12, 0})->cell, Point(11, 0));
        QVERIFY(!problemAt(level, study, {3, 0}));
    }

    void aVaultIsJudgedFromOutside() {
        const Blueprint vault = drawnLevel({"~~~~~?", "~.~.+.", "~~~~~?"}, LevelKind::Vault);
        const LevelStudy study = studyLevel(vault, LevelKind::Vault);
        QCOMPARE(study.cutOff.cells(), std::vector{Point(1, 1)});
        QCOMPARE(study.chokepoints.cells(), (std::vector<Point>{{4, 1}, {5, 1}}));
        QVERIFY(!study.route && problemAt(vault, study, {1, 1}));
    }

    void aLevelWithNoTilesOrNoStartHasNothingCutOff() {
        for (const Blueprint& level : {drawnLevel({}), drawnLevel({""}), drawnLevel({".~>"})}) {
            const LevelStudy study = studyLevel(level, LevelKind::Level);
            QVERIFY(!study.cutOff.any() && study.openings.empty() && !study.route);
        }
    }
};

FROSTLINE_TEST(LevelStudyTest)
#include "level_study_test.moc"
