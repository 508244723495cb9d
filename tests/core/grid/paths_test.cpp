#include "core/grid/paths.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;
using Route = std::vector<Direction>;

namespace {

Grid<int> plainDistances(const BitGrid& passable, Point origin) {
    Grid<int> distances(passable.width(), passable.height(), -1);
    distances[origin] = 0;
    std::vector<Point> queue{origin};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point cell = queue[next];
        for (const Direction direction : allDirections) {
            if (canStep(passable, cell, direction) && distances[cell + direction] < 0) {
                distances[cell + direction] = distances[cell] + 1;
                queue.push_back(cell + direction);
            }
        }
    }
    return distances;
}

/// Where a route leads, or a cell outside the grid if it breaks a rule.
Point endOf(const Route& route, const BitGrid& passable, Point cell) {
    for (const Direction step : route) {
        if (!canStep(passable, cell, step)) {
            return {-1, -1};
        }
        cell = cell + step;
    }
    return cell;
}

int lengthOf(const std::optional<Route>& route) {
    return route ? static_cast<int>(route->size()) : -1;
}

} // namespace

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void diagonalNeedsBothCellsBesideIt() {
        for (const char* level : {".#\n..", "..\n~.", ".A\n..", ".#\n#."}) {
            QVERIFY2(!canStep(terrainFrom(level).passable(), {0, 0}, Direction::SouthEast), level);
        }
        QVERIFY(canStep(terrainFrom(".+\na.").passable(), {0, 0}, Direction::SouthEast));
        const BitGrid byLock = terrainFrom("..\n.A").passable();
        QVERIFY(hasRoomToPass(byLock, {0, 0}, Direction::SouthEast));
        QVERIFY(!canStep(byLock, {0, 0}, Direction::SouthEast));
        QVERIFY(!canStep(byLock, {0, 0}, Direction::West));
    }

    void distancesAndRoutesMatchAPlainSearch() {
        RandomStream stream({1}, Purpose::Preview);
        for (int round = 0; round < 150; ++round) {
            const int width = stream.pick(std::array{9, 64, 65, 135});
            const BitGrid passable = randomCells(width, 14, stream.between(60, 98), stream);
            const Point from = randomCell(passable, stream);
            const Grid<int> distances = plainDistances(passable, from);
            QCOMPARE(distancesFrom(passable, from), distances);
            for (int trial = 0; trial < 20; ++trial) {
                const Point goal = randomCell(passable, stream);
                const int steps = distances[goal];
                const auto route = routeTo(passable, from, goal, steps < 0 ? 9999 : steps);
                QCOMPARE(lengthOf(route), steps);
                QVERIFY(!route || endOf(*route, passable, from) == goal);
                QVERIFY(steps <= 0 || !routeTo(passable, from, goal, steps - 1));
            }
        }
    }

    void routeToNearestFindsTheNearestGoal() {
        RandomStream stream({2}, Purpose::Preview);
        for (int round = 0; round < 300; ++round) {
            const BitGrid passable = randomCells(135, 9, 72, stream);
            const BitGrid goals = randomCells(135, 9, 1, stream);
            const Point from = randomCell(passable, stream);
            const Grid<int> distances = plainDistances(passable, from);
            int nearest = -1;
            for (const Point goal : goals.cells()) {
                if (distances[goal] >= 0 && (nearest < 0 || distances[goal] < nearest)) {
                    nearest = distances[goal];
                }
            }
            const auto route = routeToNearest(passable, from, goals);
            QCOMPARE(lengthOf(route), nearest);
            QVERIFY(!route || goals.test(endOf(*route, passable, from)));
        }
    }

    void routesInTheOpenDoNotZigzag() {
        const BitGrid open = BitGrid(15, 15).inverted();
        const Point from{7, 7};
        for (const Point goal : open.cells()) {
            BitGrid goals(15, 15);
            goals.set(goal);
            for (Route route :
                 {*routeTo(open, from, goal, 7), *routeToNearest(open, from, goals)}) {
                QCOMPARE(std::ranges::count_if(route, isDiagonal),
                         std::min(std::abs(goal.x - from.x), std::abs(goal.y - from.y)));
                const auto legs = std::unique(route.begin(), route.end()) - route.begin();
                QVERIFY(legs <= 2);
            }
        }
    }
};

FROSTLINE_TEST(PathsTest)
#include "paths_test.moc"
