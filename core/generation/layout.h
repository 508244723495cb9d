#pragma once

#include "core/base/problem.h"
#include "core/base/seed.h"
#include "core/base/weighted_table.h"
#include "core/content/zone.h"
#include "core/reachability/blueprint.h"

#include <string>

namespace frostline {

struct PlacedVault {
    std::string id;
    Rect area;
};

/// A floor that has passed the reachability check, before anything lives in it.
struct Layout {
    Terrain terrain;
    Point start;
    Point stairs;
    /// The corridors that connectivity repair dug.
    BitGrid carved;
    std::vector<PlacedVault> vaults;
    /// The cells that vaults have drawn. Nothing else digs or places anything there.
    BitGrid vaultCells;
    /// The insides of the generated locked rooms.
    std::vector<BitGrid> lockedRooms;
    Placements placements;
};

/// Vaults that have no problems.
using VaultTable = WeightedTable<const Blueprint*>;

/// The first cell with the tile, in reading order, or else one outside the grid.
Point firstCellOf(const Terrain& terrain, Tile tile);

/// The floor that an authored level is.
Layout layoutOf(const Blueprint& level);

/// The floor for this seed and depth. The zone's fields must be within their ranges. A problem has
/// the code `generation_failed` and the path of the parameter to change.
Result<Layout> generateLayout(const Zone& zone, const std::string& zoneId, Seed seed, int depth,
                              const VaultTable& vaults = {});

} // namespace frostline
