#pragma once

#include "core/grid/terrain.h"

#include <optional>

namespace frostline {

/// A shortest walk from the start to the nearest stairs, fetching the keys that it needs.
struct Route {
    /// From the start to the stairs, both included. It may pass a cell more than once.
    std::vector<Point> cells;
    /// The letter indices of the keys that it picks up, in that order.
    std::vector<int> keys;

    int steps() const { return static_cast<int>(cells.size()) - 1; }
};

/// A lock counts as open once its key is held. Nothing if no stairs can be reached, or `start` is
/// not passable.
std::optional<Route> routeToStairs(const Terrain& terrain, Point start);

} // namespace frostline
