#pragma once

#include "core/base/point.h"

#include <cstddef>
#include <span>
#include <vector>

namespace frostline {

/// A value for each cell of a rectangle. For booleans there is BitGrid.
template <class Value>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const Value& value = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, value) {
    }

    int width() const { return width_; }
    int height() const { return height_; }

    bool contains(Point cell) const {
        return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
    }

    /// The cell must be inside the grid.
    Value& operator[](Point cell) { return values_[indexOf(cell)]; }
    const Value& operator[](Point cell) const { return values_[indexOf(cell)]; }

    std::span<Value> row(int y) { return std::span(values_).subspan(indexOf({0, y}), width_); }
    std::span<const Value> row(int y) const {
        return std::span(values_).subspan(indexOf({0, y}), width_);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t indexOf(Point cell) const {
        return static_cast<std::size_t>(cell.y) * width_ + cell.x;
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<Value> values_;
};

} // namespace frostline
