#pragma once

#include "core/base/grid.h"
#include "core/content/level.h"
#include "editor/exchange/tiled/tile_mapping.h"

namespace frostline::tiled {

/// Tiles, or objects of one class, that neither a class nor a rule gives a meaning.
struct Unmapped {
    /// A rule that would map them, once given a letter.
    MappingRule rule;
    TileIndex tile = noTile;
    /// The cells in which it is on top, which became floor.
    int cells = 0;
    /// The objects, which were left out.
    int objects = 0;
};

struct ImportedLevel {
    Level level;
    /// What was guessed, kept or left out.
    Problems warnings;
    /// The most used first.
    std::vector<Unmapped> unmapped;
    /// The tile of the map that counted in each cell.
    Grid<TileIndex> topTiles;
    int emptyCells = 0;
    /// Whether the file said what they are; if not, the level has those that it had.
    bool hasMonsters = false;
    bool hasItems = false;
    bool hasObjects = false;
};

/// The map as a level. Whatever the map lacks is as in `base`. Fails only past a project's limits.
Result<ImportedLevel> importMap(const Map& map, const TileMapping& mapping, const Level& base);

} // namespace frostline::tiled
