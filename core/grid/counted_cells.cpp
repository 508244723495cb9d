#include "core/grid/counted_cells.h"

#include "core/base/bits.h"

#include <algorithm>
#include <cassert>

namespace frostline {

CountedCells::CountedCells(BitGrid cells)
    : cells_(std::move(cells)), countBefore_(cells_.height() + 1) {
    int total = 0;
    for (int y = 0; y < cells_.height(); ++y) {
        for (const BitGrid::Word word : cells_.row(y)) {
            total += countBits(word);
        }
        countBefore_[y + 1] = total;
    }
}

Point CountedCells::nthCell(int n) const {
    assert(n >= 0 && n < count());
    const auto row = std::ranges::upper_bound(countBefore_, n) - 1;
    const auto y = static_cast<int>(row - countBefore_.begin());
    return {nthBit(cells_.row(y), n - *row), y};
}

void CountedCells::remove(Point cell) {
    assert(cells_.test(cell));
    cells_.set(cell, false);
    for (int& before : std::span(countBefore_).subspan(cell.y + 1)) {
        --before;
    }
}

} // namespace frostline
