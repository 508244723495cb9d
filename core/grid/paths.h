#pragma once

#include "core/base/bit_grid.h"
#include "core/base/grid.h"

#include <optional>
#include <vector>

namespace frostline {

/// No route on any floor has more steps.
inline constexpr int longestRoute = 512 * 512;

constexpr bool isDiagonal(Direction direction) {
    return offsetOf(direction).x != 0 && offsetOf(direction).y != 0;
}

/// The diagonal rule: a diagonal step or bump needs both cells beside it passable. The cell that it
/// leads to is not looked at.
inline bool hasRoomToPass(const BitGrid& passable, Point from, Direction direction) {
    const Point step = offsetOf(direction);
    return !isDiagonal(direction) ||
           (passable.test({from.x + step.x, from.y}) && passable.test({from.x, from.y + step.y}));
}

inline bool canStep(const BitGrid& passable, Point from, Direction direction) {
    return passable.test(from + direction) && hasRoomToPass(passable, from, direction);
}

/// The fewest steps from `origin` to each cell, or -1 where there is no way.
Grid<int> distancesFrom(const BitGrid& passable, Point origin);

/// A shortest route to the goal that is fewest steps away; an empty one if `from` is a goal. A
/// goal that is not passable is never reached, but `from` need not be passable.
std::optional<std::vector<Direction>> routeToNearest(const BitGrid& passable, Point from,
                                                     const BitGrid& goals);

/// Likewise to one goal, if it is no more than `maxSteps` away.
std::optional<std::vector<Direction>> routeTo(const BitGrid& passable, Point from, Point goal,
                                              int maxSteps);

} // namespace frostline
