#pragma once

#include "core/base/id.h"
#include "core/combat/cell_mask.h"
#include "core/content/project.h"

#include <array>

namespace frostline {

/// Every swap that makes a line, each named by its left or upper cell.
struct LegalSwaps {
    CellMask withEast = 0;
    CellMask withSouth = 0;

    bool any() const { return (withEast | withSouth) != 0; }

    /// Calls `visit(Point, Point)` for each swap.
    template <class Visit>
    void forEach(Visit visit) const {
        forEachCell(withEast, [&](Point cell) { visit(cell, cell + Direction::East); });
        forEachCell(withSouth, [&](Point cell) { visit(cell, cell + Direction::South); });
    }
};

/// Which gem is in which cell, with a bitboard per kind. It knows nothing of ice: where it looks
/// for lines, it is told which cells are `free`.
class GemGrid {
public:
    GemId at(Point cell) const { return cells_[indexOfCell(cell)]; }
    /// By `indexOfCell`.
    const std::array<GemId, 64>& cells() const { return cells_; }
    CellMask cellsOf(GemId gem) const { return byKind_[gem.index()]; }

    void put(Point cell, GemId gem) {
        byKind_[at(cell).index()] &= ~maskOf(cell);
        byKind_[gem.index()] |= maskOf(cell);
        cells_[indexOfCell(cell)] = gem;
    }

    void swap(Point first, Point second) {
        const GemId gem = at(first);
        put(first, at(second));
        put(second, gem);
    }

    /// The cells that are in a line of three or more.
    CellMask matches(CellMask free) const;
    /// Assumes that there is no match as yet.
    LegalSwaps legalSwaps(CellMask free) const;
    /// Whether the gem, put in the cell, would end a line with the two to its left or above it.
    bool wouldEndLine(Point cell, GemId gem, CellMask free) const;

private:
    std::array<CellMask, maxGemKinds> byKind_{};
    std::array<GemId, 64> cells_{};
};

} // namespace frostline
