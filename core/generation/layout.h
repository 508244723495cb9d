#pragma once

#include "core/base/problem.h"
#include "core/base/random_stream.h"
#include "core/base/seed.h"
#include "core/base/weighted_table.h"
#include "core/content/zone.h"
#include "core/reachability/blueprint.h"

#include <string>

namespace frostline {

/// Where a vault's cells go on the floor.
struct VaultStamp {
    int width = 0;
    int height = 0;
    int quarterTurns = 0;
    bool mirrored = false;
    Point corner;

    /// Turned and mirrored as the vault allows, with its corner still to be chosen.
    static VaultStamp draw(const Blueprint& vault, RandomStream& stream);

    Rect area() const {
        return quarterTurns % 2 == 0 ? Rect::at(corner, width, height)
                                     : Rect::at(corner, height, width);
    }

    Point operator()(Point cell) const {
        cell.x = mirrored ? width - 1 - cell.x : cell.x;
        for (int turn = 0; turn < quarterTurns; ++turn) {
            cell = {(turn % 2 == 0 ? height : width) - 1 - cell.y, cell.x};
        }
        return cell + corner;
    }
};

struct PlacedVault {
    std::string id;
    Rect area;
    VaultStamp stamp;
};

/// A room of a plan, without its walls, and a passage from doorway to doorway.
struct PlacedRoom {
    std::string id;
    Rect area;
};

struct PlacedPassage {
    std::string id;
    std::vector<Point> cells;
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
    /// Empty unless it is laid out from a plan.
    std::string plan;
    std::vector<PlacedRoom> rooms;
    std::vector<PlacedPassage> passages;
    /// As in FloorRequest.
    int remake = 0;

    /// Whether every cell can be reached, by keys and levers.
    bool canBeFinished() const;
};

/// Vaults that have no problems.
using VaultTable = WeightedTable<const Blueprint*>;

struct PlanGraph;
/// Likewise.
using PlanTable = WeightedTable<const PlanGraph*>;

/// The first cell with the tile, in reading order, or else one outside the grid.
Point firstCellOf(const Terrain& terrain, Tile tile);

/// The floor that an authored level is. A cell that must be floor keeps its group from being wall.
Layout layoutOf(const Blueprint& level, Seed seed, int depth, std::optional<Point> floor = {});

/// The floor for this seed and depth. The zone's fields must be within their ranges. A problem has
/// the code `generation_failed` and the path of the parameter to change.
Result<Layout> generateLayout(const Zone& zone, const std::string& zoneId, Seed seed, int depth,
                              const VaultTable& vaults = {}, const PlanTable& plans = {},
                              int remake = 0);

} // namespace frostline
