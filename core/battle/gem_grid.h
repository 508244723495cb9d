#pragma once

#include "core/base/id.h"
#include "core/combat/cell_mask.h"
#include "core/content/project.h"

#include <array>
#include <bitset>

namespace frostline {

/// By GemId.
using GemKinds = std::bitset<maxGemKinds>;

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

    friend bool operator==(LegalSwaps, LegalSwaps) = default;
};

/// Which gem is in which cell. It knows nothing of ice: where it looks for lines, it is told which
/// cells are `free`.
class GemGrid {
public:
    GemId at(Point cell) const { return cells_[indexOfCell(cell)]; }
    /// By `indexOfCell`.
    const std::array<GemId, 64>& cells() const { return cells_; }

    void put(Point cell, GemId gem) {
        const CellMask changed = at(cell).index() ^ gem.index();
        planes_[0] ^= (changed & 1) << indexOfCell(cell);
        planes_[1] ^= (changed >> 1 & 1) << indexOfCell(cell);
        planes_[2] ^= (changed >> 2) << indexOfCell(cell);
        cells_[indexOfCell(cell)] = gem;
    }

    void swap(Point first, Point second) {
        const GemId gem = at(first);
        put(first, at(second));
        put(second, gem);
    }

    /// The cells that are in a line of three or more.
    CellMask matches(CellMask free) const;
    /// Of the lines that one kind of gem has among these matched cells.
    int longestLine(CellMask matched, GemId gem) const;
    /// Assumes that there is no match as yet.
    LegalSwaps legalSwaps(CellMask free) const;
    /// The kinds of gem that, put in the cell, would end a line with the two to its left or above
    /// it.
    GemKinds endingLineAt(Point cell, CellMask free) const;

private:
    template <int X, int Y>
    CellMask alikeAt(CellMask free) const;

    /// Plane n has the cells whose GemId has bit n, so that all kinds are compared at once.
    std::array<CellMask, 3> planes_{};
    static_assert(maxGemKinds <= 8);
    std::array<GemId, 64> cells_{};
};

} // namespace frostline
