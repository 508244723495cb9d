#include "core/grid/counted_cells.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

class CountedCellsTest : public QObject {
    Q_OBJECT

private slots:
    void keepReadingOrderAsCellsAreRemoved() {
        RandomStream stream({1}, Purpose::Preview);
        for (const int width : {1, 63, 64, 65, 150}) {
            for (const int percent : {0, 2, 50, 100}) {
                const BitGrid grid = randomCells(width, 12, percent, stream);
                CountedCells counted(grid);
                std::vector<Point> expected = grid.cells();
                while (!expected.empty()) {
                    QCOMPARE(counted.count(), std::ssize(expected));
                    const int n = stream.below(counted.count());
                    QCOMPARE(counted.nthCell(n), expected[n]);
                    counted.remove(expected[n]);
                    expected.erase(expected.begin() + n);
                }
                QCOMPARE(counted.count(), 0);
            }
        }
    }
};

FROSTLINE_TEST(CountedCellsTest)
#include "counted_cells_test.moc"
