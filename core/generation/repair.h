#pragma once

#include "core/grid/terrain.h"

namespace frostline {

/// Digs short corridors through wall and chasm until the walkable cells are all connected, counting
/// locks as open, and gives the cells that it dug. It never digs the border or a cell of `kept`, so
/// a region that these enclose stays cut off, for `checkReachability` to report.
BitGrid repairConnectivity(Terrain& terrain, const BitGrid& kept);

} // namespace frostline
