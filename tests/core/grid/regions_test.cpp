#include "core/grid/regions.h"
#include "tests/support/test_floors.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

/// The region of the first cell, found by growing it for as long as it grows.
BitGrid firstRegionOf(const BitGrid& cells) {
    BitGrid region(cells.width(), cells.height());
    region.set(cells.nthCell(0));
    for (BitGrid before; region != before;) {
        before = region;
        region = region.grown() & cells;
    }
    return region;
}

void compareWithGrowing(BitGrid cells) {
    const Regions regions(cells);
    std::vector<Rect> expectedSpans;
    cells.forEachSpan([&](int y, int left, int right) {
        expectedSpans.push_back({left, y, right, y});
    });
    QVERIFY(std::ranges::equal(regions.spans(), expectedSpans, {}, &Regions::Span::area));

    for (int region = 0; region < regions.count(); ++region) {
        QVERIFY(cells.any());
        const BitGrid expected = firstRegionOf(cells);
        QCOMPARE(regions.cellsWhere([region](int other) { return other == region; }), expected);
        QCOMPARE(regions.sizes()[region], expected.count());
        QCOMPARE(regions.at(expected.nthCell(expected.count() - 1)), region);
        cells = cells.without(expected);
    }
    QVERIFY(!cells.any());
}

} // namespace

class RegionsTest : public QObject {
    Q_OBJECT

private slots:
    void areTheConnectedPartsInReadingOrder() {
        RandomStream stream({1}, Purpose::Preview);
        for (const int width : {0, 1, 7, 63, 64, 65, 128, 150}) {
            for (const int percent : {0, 20, 50, 60, 70, 97, 100}) {
                compareWithGrowing(randomCells(width, 20, percent, stream));
            }
        }
    }
};

FROSTLINE_TEST(RegionsTest)
#include "regions_test.moc"
