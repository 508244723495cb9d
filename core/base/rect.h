#pragma once

#include "core/base/point.h"

#include <algorithm>

namespace frostline {

/// The cells from `left` to `right` and from `top` to `bottom`, all four included.
struct Rect {
    int left = 0;
    int top = 0;
    int right = -1;
    int bottom = -1;

    /// The least rectangle that holds both cells.
    static constexpr Rect spanning(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
    }
    static constexpr Rect at(Point corner, int width, int height) {
        return {corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
    }

    constexpr int width() const { return right - left + 1; }
    constexpr int height() const { return bottom - top + 1; }
    constexpr bool empty() const { return right < left || bottom < top; }
    constexpr Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }

    constexpr bool contains(Point cell) const {
        return cell.x >= left && cell.x <= right && cell.y >= top && cell.y <= bottom;
    }
    /// Larger by `margin` on every side.
    constexpr Rect grown(int margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    constexpr Rect clippedTo(Rect other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

} // namespace frostline
