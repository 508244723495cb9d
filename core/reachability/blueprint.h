#pragma once

#include "core/base/problem.h"
#include "core/content/level.h"
#include "core/content/object.h"
#include "core/grid/terrain.h"

namespace frostline {

/// Who and what a designer has put in cells, by id, in reading order of the level.
struct Placements {
    /// As the placements of a Level.
    struct Placed {
        std::string id;
        Point cell;
        std::vector<Point> patrol;
        std::string table;
        bool fromZone = false;
        Chance chance = Chance::percent(100);
        /// The letter index of the locks that it opens, if it is a lever and sure to be there.
        std::optional<int> opens;
    };

    std::vector<Placed> monsters;
    std::vector<Placed> items;
    std::vector<Placed> objects;

    std::array<std::vector<Placed>*, 3> lists() { return {&monsters, &items, &objects}; }
    std::array<const std::vector<Placed>*, 3> lists() const {
        return {&monsters, &items, &objects};
    }
};

/// The terrain as checks and routes take it: with a key in the place of each lever.
Terrain withLeversAsKeys(Terrain terrain, const Placements& placements);

/// A CellGroup with its cells.
struct VaryingCells {
    char digit = 0;
    CellGroup design;
    std::vector<Point> cells;
};

/// A bit for each of a Blueprint's groups that is wall.
using Variation = unsigned;

/// A level or a vault, read from its rows.
struct Blueprint {
    std::string id;
    /// With all groups as floor.
    Terrain terrain;
    /// All cells but a vault's `?`, which are wall in `terrain`.
    BitGrid drawn;
    Placements placements;
    bool mayRotate = false;
    bool mayMirror = false;
    /// What could not be read and was left out, and what cannot be reached. Levels are never
    /// repaired: one with problems is not played.
    Problems problems;
    /// In the order of their digits.
    std::vector<VaryingCells> groups;
    /// The first variation that cannot be finished, if that is what the problems are about.
    std::optional<Variation> failing;
};

Blueprint readBlueprint(const Level& level, const std::string& id, const Levers& levers = {});

} // namespace frostline
