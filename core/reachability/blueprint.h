#pragma once

#include "core/base/problem.h"
#include "core/content/level.h"
#include "core/grid/terrain.h"

namespace frostline {

/// Who and what a designer has put in cells, by id, in reading order of the level.
struct Placements {
    struct Monster {
        std::string id;
        Point cell;
        std::vector<Point> patrol;
    };
    struct Item {
        std::string id;
        Point cell;
    };

    std::vector<Monster> monsters;
    std::vector<Item> items;
};

/// A level or a vault, read from its rows.
struct Blueprint {
    std::string id;
    Terrain terrain;
    /// All cells but a vault's `?`, which are wall in `terrain`.
    BitGrid drawn;
    Placements placements;
    bool mayRotate = false;
    bool mayMirror = false;
    /// What could not be read and was left out, and what cannot be reached. Levels are never
    /// repaired: one with problems is not played.
    Problems problems;
};

Blueprint readBlueprint(const Level& level, const std::string& id);

} // namespace frostline
