#pragma once

#include "core/base/bit_grid.h"

#include <optional>
#include <span>
#include <vector>

namespace frostline {

/// The 4-connected parts of a set of cells, numbered from 0 in reading order.
class Regions {
public:
    /// A longest run of cells in one row.
    struct Span {
        int y = 0;
        int left = 0;
        int right = 0;
        int region = 0;

        Rect area() const { return {left, y, right, y}; }
    };

    explicit Regions(const BitGrid& cells);

    int count() const { return static_cast<int>(sizes_.size()); }
    /// The number of cells in each region.
    std::span<const int> sizes() const { return sizes_; }
    /// In reading order.
    std::span<const Span> spans() const { return spans_; }
    /// Nothing for a cell that is not in the set.
    std::optional<int> at(Point cell) const;

    /// The cells of those regions for which `isWanted(region)` holds.
    template <class Predicate>
    BitGrid cellsWhere(Predicate isWanted) const {
        BitGrid cells(bounds_.width(), bounds_.height());
        for (const Span& span : spans_) {
            if (isWanted(span.region)) {
                cells.fill(span.area());
            }
        }
        return cells;
    }

private:
    Rect bounds_;
    std::vector<Span> spans_;
    std::vector<int> sizes_;
};

} // namespace frostline
