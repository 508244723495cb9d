#pragma once

#include "core/base/problem.h"
#include "core/grid/terrain.h"

#include <vector>

namespace frostline {

/// What a player can reach from the start, collecting keys on the way.
struct Reachability {
    /// Counts of cells.
    int walkable = 0;
    int reachable = 0;
    BitGrid reachableCells;
    /// With the codes `no_start`, `several_starts`, `no_stairs`, `stairs_unreachable`,
    /// `missing_key`, `key_unreachable` and, once for each cut-off region, `unreachable_cells`.
    Problems problems;

    bool ok() const { return problems.empty(); }
};

/// Of several starts the first in reading order is used; with none, nothing is reachable.
Reachability checkReachability(const Terrain& terrain);

/// Whether the problem has one of the codes that `checkReachability` gives.
bool isAboutReach(const Problem& problem);

/// Whether what the problem is about could be reached but for a lock that cannot be opened.
bool isBehindLock(const Problem& problem);

/// The cells that can be walked to from `from` with just these keys, picking up no others.
BitGrid reachableWith(const Terrain& terrain, Point from, KeyRing held);

/// Numbers the areas that can be walked about without a key, from 0 in reading order. Walls,
/// chasms and locks are -1.
Grid<int> regionsOf(const Terrain& terrain);

} // namespace frostline
