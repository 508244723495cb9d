#include "core/grid/sight.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <climits>

using namespace frostline;
using namespace frostline::test;

namespace {

BitGrid viewFrom(const BitGrid& transparent, Point origin, int radius) {
    BitGrid visible = BitGrid(transparent.width(), transparent.height()).inverted();
    computeSight(transparent, origin, radius, visible);
    return visible;
}

BitGrid discAround(const BitGrid& cells, Point centre, int radius) {
    BitGrid disc = cells;
    cells.forEachCell(
        [&](Point cell) { disc.set(cell, squaredDistance(cell, centre) <= radius * radius); });
    return disc;
}

} // namespace

class SightTest : public QObject {
    Q_OBJECT

private slots:
    void isSymmetricForAllPairs() {
        RandomStream stream({1}, Purpose::Preview);
        for (const int radius : {1, 2, 5, 8, 13, INT_MAX}) {
            for (const int percentOpen : {55, 75, 90, 97}) {
                const BitGrid open = randomCells(70, 19, percentOpen, stream);
                Grid<BitGrid> views(open.width(), open.height());
                open.forEachCell([&](Point cell) { views[cell] = viewFrom(open, cell, radius); });
                for (const Point from : open.cells()) {
                    for (const Point to : (views[from] & open).cells()) {
                        QVERIFY(views[to].test(from));
                    }
                }
            }
        }
    }

    void isRoundInTheOpenAndStaysInTheGrid() {
        const BitGrid open = BitGrid(70, 30).inverted();
        for (const Point origin : {Point{0, 0}, {35, 15}, {63, 29}, {69, 4}}) {
            for (const int radius : {0, 1, 5, 8, 40, 1000}) {
                QCOMPARE(viewFrom(open, origin, radius), discAround(open, origin, radius));
            }
        }
        QCOMPARE(viewFrom(open, {35, 15}, 8).count(), 197);
        QVERIFY(!viewFrom(open, {70, 0}, 8).any());
    }

    // Short and long radii are worked out in different ways, so this holds one to the other.
    void radiusOnlyCutsTheView() {
        RandomStream stream({2}, Purpose::Preview);
        for (int round = 0; round < 5000; ++round) {
            const BitGrid open = randomCells(75, 22, 60 + round % 40, stream);
            const Point origin = randomCell(open, stream);
            const int radius = stream.below(15);
            QCOMPARE(viewFrom(open, origin, radius),
                     discAround(viewFrom(open, origin, INT_MAX), origin, radius));
        }
    }

    void wallsDoorsAndLocksBlockItAndAreLit() {
        for (const Tile tile : {Tile::Wall, Tile::Door, lockTile(0), Tile::Chasm, Tile::OpenDoor}) {
            Terrain terrain = terrainFrom(".....");
            terrain.set({2, 0}, tile);
            const bool seenThrough = tile == Tile::Chasm || tile == Tile::OpenDoor;
            QCOMPARE(viewFrom(terrain.transparent(), {0, 0}, 8).count(), seenThrough ? 5 : 3);
        }
    }

    void aRoomIsSeenWholeAndNothingBeyond() {
        const Rect room = Rect::at({3, 3}, 9, 5);
        BitGrid floor(16, 12);
        floor.fill(room);
        BitGrid withWalls(16, 12);
        withWalls.fill(room.grown(1));
        for (const Point origin : floor.cells()) {
            QCOMPARE(viewFrom(floor | withWalls.inverted(), origin, 20), withWalls);
        }
    }

    void seesAcrossTheLargestFloor() {
        const BitGrid open = BitGrid(512, 512).inverted();
        QCOMPARE(viewFrom(open, {0, 511}, INT_MAX), open);
    }
};

FROSTLINE_TEST(SightTest)
#include "sight_test.moc"
