#include "core/generation/repair.h"
#include "core/grid/regions.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class RepairTest : public QObject {
    Q_OBJECT

private slots:
    void connectsScatteredCellsWithoutDiggingWhatIsKept() {
        RandomStream stream({1}, Purpose::Preview);
        BitGrid interior(70, 20);
        interior.fill(interior.bounds().grown(-1));
        BitGrid kept(70, 20);
        kept.fill({30, 0, 34, 15});
        for (int percentOpen = 2; percentOpen < 70; ++percentOpen) {
            const BitGrid floor = randomCells(70, 20, percentOpen, stream).without(kept) & interior;
            Terrain terrain(floor);
            const BitGrid carved = repairConnectivity(terrain, kept);
            QCOMPARE(carved, terrain.walkable().without(floor));
            QVERIFY((carved & (kept | interior.inverted())).count() == 0);
            terrain.set(floor.nthCell(0), Tile::Start);
            QCOMPARE(floodWithKeys(terrain), floor | carved);
        }
    }

    void takesTheShortestWayAndBridgesChasms() {
        Terrain terrain = terrainFrom("########\n#..#~#.#\n########");
        QCOMPARE(repairConnectivity(terrain, BitGrid(8, 3)).count(), 3);
        QCOMPARE(terrain.rows()[1], "#......#");
    }

    void neverDigsRoundALock() {
        Terrain terrain = terrainFrom("#####\n#.A.#\n#####\n#####");
        QVERIFY(!repairConnectivity(terrain, BitGrid(5, 4)).any());
    }

    void leavesAnEnclosedRegionCutOff() {
        Terrain terrain = terrainFrom("########\n#.#..#.#\n########");
        BitGrid kept(8, 3);
        kept.set({5, 1});
        QCOMPARE(repairConnectivity(terrain, kept).cells(), (std::vector<Point>{{2, 1}}));
        QCOMPARE(Regions(terrain.walkable()).count(), 2);
    }
};

FROSTLINE_TEST(RepairTest)
#include "repair_test.moc"
