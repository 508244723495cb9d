#pragma once

#include "core/grid/regions.h"
#include "core/grid/terrain.h"

#include <optional>
#include <vector>

namespace frostline {

/// How far a player gets from a cell, picking up every key within reach. The search runs over a
/// graph whose nodes are the floor's regions and its locks.
class Exploration {
public:
    /// The terrain must outlive this, and `start` must be passable.
    Exploration(const Terrain& terrain, Point start);

    BitGrid reachedCells() const;
    /// Letter indices, in the order in which the keys were found.
    const std::vector<int>& keyOrder() const { return keyOrder_; }
    /// The lock at which the way to a walkable cell stops. Nothing if the cell is reached, or if
    /// no key would help.
    std::optional<Tile> lockBefore(Point cell) const { return nodes_[nodeAt(cell)].barrier; }

    struct Node {
        /// Empty for a region.
        std::optional<Tile> lock;
        KeyRing keys;
        bool reached = false;
        std::optional<Tile> barrier;
    };

private:
    std::size_t nodeAt(Point cell) const;

    const Terrain& terrain_;
    Regions regions_;
    /// In reading order.
    std::vector<Point> locks_;
    /// The regions, then the locks.
    std::vector<Node> nodes_;
    std::vector<int> keyOrder_;
};

} // namespace frostline
