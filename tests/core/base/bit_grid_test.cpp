#include "core/base/bit_grid.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

template <class Predicate>
BitGrid cellsWhere(const BitGrid& sized, Predicate isSet) {
    BitGrid cells(sized.width(), sized.height());
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            cells.set({x, y}, isSet(Point{x, y}));
        }
    }
    return cells;
}

} // namespace

class BitGridTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("width");
        for (const int width : {1, 7, 63, 64, 65, 128, 150}) {
            QTest::addRow("%d wide", width) << width;
        }
    }

    void setOperationsGoCellByCell() {
        QFETCH_GLOBAL(int, width);
        RandomStream stream({1}, Purpose::Preview);
        const BitGrid a = randomCells(width, 30, 30, stream);
        const BitGrid b = randomCells(width, 30, 50, stream);
        QCOMPARE(a | b, cellsWhere(a, [&](Point cell) { return a.test(cell) || b.test(cell); }));
        QCOMPARE(a & b, cellsWhere(a, [&](Point cell) { return a.test(cell) && b.test(cell); }));
        QCOMPARE(a.inverted(), cellsWhere(a, [&](Point cell) { return !a.test(cell); }));
        QCOMPARE(a.without(b), a & b.inverted());
        QCOMPARE(a.grown(), cellsWhere(a, [&](Point cell) {
                     const auto isSet = [&](Direction side) { return a.test(cell + side); };
                     return a.test(cell) || std::ranges::any_of(straightDirections, isSet);
                 }));
    }

    void cellsAndSpansAreInReadingOrder() {
        QFETCH_GLOBAL(int, width);
        RandomStream stream({2}, Purpose::Preview);
        const BitGrid grid = randomCells(width, 12, 70, stream);
        std::vector<Point> spanned;
        grid.forEachSpan([&](int y, int left, int right) {
            QVERIFY(!grid.test({left - 1, y}) && !grid.test({right + 1, y}));
            for (int x = left; x <= right; ++x) {
                spanned.push_back({x, y});
            }
        });
        QCOMPARE(spanned, grid.cells());
        QCOMPARE(std::ssize(spanned), grid.count());
        for (int n = 0; n < grid.count(); ++n) {
            QCOMPARE(grid.nthCell(n), spanned[n]);
        }
    }

    void areasAreClippedToTheGrid() {
        QFETCH_GLOBAL(int, width);
        RandomStream stream({3}, Purpose::Preview);
        const BitGrid sparse = randomCells(width, 9, 3, stream);
        for (int round = 0; round < 50; ++round) {
            const Point corner = randomCell(sparse, stream) - Point{3, 3};
            const Rect area = Rect::spanning(corner, randomCell(sparse, stream) + Point{3, 3});
            BitGrid filled(width, 9);
            filled.fill(area);
            QCOMPARE(filled, cellsWhere(filled, [&](Point cell) { return area.contains(cell); }));
            QCOMPARE(sparse.anyIn(area), (sparse & filled).any());
            for (int bit = 0; bit < BitGrid::wordBits; ++bit) {
                QCOMPARE((sparse.bitsFrom(corner) >> bit & 1) != 0,
                         sparse.test(corner + Point{bit, 0}));
            }
        }
    }
};

FROSTLINE_TEST(BitGridTest)
#include "bit_grid_test.moc"
