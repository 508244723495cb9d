#pragma once

#include "core/base/named_enum.h"

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace frostline {

/// A cell of a floor or of the board, counted from the top left, from 0.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr int squaredDistance(Point a, Point b) {
    const Point apart = a - b;
    return apart.x * apart.x + apart.y * apart.y;
}

/// With nothing in the way, and diagonal steps allowed.
constexpr int stepsInTheOpen(Point a, Point b) {
    return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

/// The four straight directions come first, so that searches prefer them.
enum class Direction : std::uint8_t {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest
};
std::span<const EnumName> namesOf(Direction);

inline constexpr std::array straightDirections = {Direction::North, Direction::East,
                                                  Direction::South, Direction::West};
inline constexpr std::array allDirections = {
    Direction::North,     Direction::East,      Direction::South,     Direction::West,
    Direction::NorthEast, Direction::SouthEast, Direction::SouthWest, Direction::NorthWest};

inline constexpr std::array<Point, 8> directionOffsets = {
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr Point offsetOf(Direction direction) {
    return directionOffsets[static_cast<std::size_t>(direction)];
}

constexpr Point operator+(Point cell, Direction direction) {
    return cell + offsetOf(direction);
}

/// The step from a cell to one of its eight neighbours; nothing for any other cell.
std::optional<Direction> directionBetween(Point from, Point to);

} // namespace frostline
