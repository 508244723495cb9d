#include "core/battle/gem_grid.h"

namespace frostline {

CellMask GemGrid::matches(CellMask free) const {
    CellMask rowMiddles = 0;
    CellMask columnMiddles = 0;
    for (const CellMask kind : byKind_) {
        const CellMask gems = kind & free;
        rowMiddles |= gems & movedEast(gems) & movedWest(gems);
        columnMiddles |= gems & movedSouth(gems) & movedNorth(gems);
    }
    return rowMiddles | movedEast(rowMiddles) | movedWest(rowMiddles) | columnMiddles |
           movedSouth(columnMiddles) | movedNorth(columnMiddles);
}

LegalSwaps GemGrid::legalSwaps(CellMask free) const {
    LegalSwaps swaps;
    for (const CellMask kind : byKind_) {
        const CellMask gems = kind & free;
        // Each mask holds the cells that have this kind of gem on the side it names.
        const CellMask left = movedEast(gems);
        const CellMask right = movedWest(gems);
        const CellMask above = movedSouth(gems);
        const CellMask below = movedNorth(gems);
        const CellMask twoLeft = left & movedEast(left);
        const CellMask twoRight = right & movedWest(right);
        const CellMask twoAbove = above & movedSouth(above);
        const CellMask twoBelow = below & movedNorth(below);
        const CellMask inRow = twoLeft | twoRight | (left & right);
        const CellMask inColumn = twoAbove | twoBelow | (above & below);

        const CellMask others = free & ~gems;
        swaps.withEast |= movedWest(others & left & (twoRight | inColumn));
        swaps.withEast |= others & right & (twoLeft | inColumn);
        swaps.withSouth |= movedNorth(others & above & (twoBelow | inRow));
        swaps.withSouth |= others & below & (twoAbove | inRow);
    }
    return swaps;
}

bool GemGrid::wouldEndLine(Point cell, GemId gem, CellMask free) const {
    const CellMask gems = cellsOf(gem) & free;
    const CellMask ends = movedEast(gems & movedEast(gems)) | movedSouth(gems & movedSouth(gems));
    return (ends & maskOf(cell)) != 0;
}

} // namespace frostline
