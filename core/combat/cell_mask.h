#pragma once

#include "core/base/point.h"

#include <bit>
#include <cstdint>

namespace frostline {

/// A set of cells of the board, a bit each: bit `8 * y + x`, whatever the board's size.
using CellMask = std::uint64_t;

inline constexpr CellMask leftColumn = 0x0101'0101'0101'0101;

constexpr int indexOfCell(Point cell) {
    return cell.y * 8 + cell.x;
}

constexpr Point cellOfIndex(int index) {
    return {index % 8, index / 8};
}

constexpr CellMask maskOf(Point cell) {
    return CellMask{1} << indexOfCell(cell);
}

// Each moves every cell one step. Nothing wraps round an edge.
constexpr CellMask movedEast(CellMask cells) {
    return (cells << 1) & 0xFEFE'FEFE'FEFE'FEFE;
}
constexpr CellMask movedWest(CellMask cells) {
    return (cells >> 1) & 0x7F7F'7F7F'7F7F'7F7F;
}
constexpr CellMask movedSouth(CellMask cells) {
    return cells << 8;
}
constexpr CellMask movedNorth(CellMask cells) {
    return cells >> 8;
}

/// The cells above, below, left and right of the given ones.
constexpr CellMask neighbours(CellMask cells) {
    return movedEast(cells) | movedWest(cells) | movedSouth(cells) | movedNorth(cells);
}

/// Calls `visit(Point)` for each cell, in reading order.
template <class Visit>
void forEachCell(CellMask cells, Visit visit) {
    for (; cells != 0; cells &= cells - 1) {
        visit(cellOfIndex(std::countr_zero(cells)));
    }
}

} // namespace frostline
