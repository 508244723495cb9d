#include "core/battle/gem_grid.h"

namespace frostline {
namespace {

/// Brings each cell the bit of the cell X to its right and Y below it, wrapping round the sides.
template <int X, int Y>
constexpr CellMask shifted(CellMask cells) {
    constexpr int distance = indexOfCell({X, Y});
    return cells >> std::max(distance, 0) << std::max(-distance, 0);
}

/// The cells that have one of `cells` X to their right and Y below them.
template <int X, int Y>
constexpr CellMask having(CellMask cells) {
    constexpr CellMask columns = 0xFF & 0xFF >> std::max(X, 0) << std::max(-X, 0);
    return shifted<X, Y>(cells) & columns * leftColumn;
}

} // namespace

/// The free cells that have a free gem of their own kind X to their right and Y below them.
template <int X, int Y>
inline CellMask GemGrid::alikeAt(CellMask free) const {
    const auto differences = [](CellMask plane) { return plane ^ shifted<X, Y>(plane); };
    const CellMask unlike =
        differences(planes_[0]) | differences(planes_[1]) | differences(planes_[2]);
    return free & having<X, Y>(free) & ~unlike;
}

CellMask GemGrid::matches(CellMask free) const {
    const CellMask rowPairs = alikeAt<1, 0>(free);
    const CellMask columnPairs = alikeAt<0, 1>(free);
    const CellMask rowMiddles = rowPairs & movedEast(rowPairs);
    const CellMask columnMiddles = columnPairs & movedSouth(columnPairs);
    return rowMiddles | movedEast(rowMiddles) | movedWest(rowMiddles) | columnMiddles |
           movedSouth(columnMiddles) | movedNorth(columnMiddles);
}

int GemGrid::longestLine(CellMask matched, GemId gem) const {
    CellMask across = 0;
    forEachCell(matched, [&](Point cell) { across |= at(cell) == gem ? maskOf(cell) : 0; });
    int length = 0;
    for (CellMask down = across; (across | down) != 0; ++length) {
        across &= movedEast(across);
        down &= movedSouth(down);
    }
    return length;
}

LegalSwaps GemGrid::legalSwaps(CellMask free) const {
    // A pair is named by its left or upper cell. The rest have their like in the place named.
    const CellMask rowPairs = alikeAt<1, 0>(free);
    const CellMask columnPairs = alikeAt<0, 1>(free);
    const CellMask twoRight = alikeAt<2, 0>(free);
    const CellMask twoDown = alikeAt<0, 2>(free);
    const CellMask downRight = alikeAt<1, 1>(free);
    const CellMask downLeft = alikeAt<-1, 1>(free);
    const CellMask twoLeft = having<-2, 0>(twoRight);
    const CellMask twoUp = having<0, -2>(twoDown);
    const CellMask upLeft = having<-1, -1>(downRight);
    const CellMask upRight = having<1, -1>(downLeft);

    // A step makes a line with a pair straight ahead, a pair to either side, or one on each side.
    const CellMask goingEast = (twoRight & having<2, 0>(rowPairs)) |
                               (upRight & having<1, -2>(columnPairs)) |
                               (downRight & having<1, 1>(columnPairs)) | (upRight & downRight);
    const CellMask goingWest = (twoLeft & having<-3, 0>(rowPairs)) |
                               (upLeft & having<-1, -2>(columnPairs)) |
                               (downLeft & having<-1, 1>(columnPairs)) | (upLeft & downLeft);
    const CellMask goingSouth = (twoDown & having<0, 2>(columnPairs)) |
                                (downLeft & having<-2, 1>(rowPairs)) |
                                (downRight & having<1, 1>(rowPairs)) | (downLeft & downRight);
    const CellMask goingNorth = (twoUp & having<0, -3>(columnPairs)) |
                                (upLeft & having<-2, -1>(rowPairs)) |
                                (upRight & having<1, -1>(rowPairs)) | (upLeft & upRight);
    return {.withEast = (goingEast | movedWest(goingWest)) & free & movedWest(free),
            .withSouth = (goingSouth | movedNorth(goingNorth)) & free & movedNorth(free)};
}

GemKinds GemGrid::endingLineAt(Point cell, CellMask free) const {
    GemKinds kinds;
    if ((having<-2, 0>(alikeAt<1, 0>(free)) & maskOf(cell)) != 0) {
        kinds.set(at(cell + Direction::West).index());
    }
    if ((having<0, -2>(alikeAt<0, 1>(free)) & maskOf(cell)) != 0) {
        kinds.set(at(cell + Direction::North).index());
    }
    return kinds;
}

} // namespace frostline
