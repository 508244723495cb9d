#pragma once

#include "core/base/bit_grid.h"

#include <vector>

namespace frostline {

/// Cells to draw from again and again. They are counted once, so that a draw does not cost a pass
/// over the floor, as `BitGrid::nthCell` does.
class CountedCells {
public:
    explicit CountedCells(BitGrid cells);

    int count() const { return countBefore_.back(); }
    /// In reading order, from 0. There must be such a cell.
    Point nthCell(int n) const;
    /// The cell must be one of these.
    void remove(Point cell);

private:
    BitGrid cells_;
    /// The number of cells above each row, and then the number in all.
    std::vector<int> countBefore_;
};

} // namespace frostline
