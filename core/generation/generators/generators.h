#pragma once

#include "core/base/bit_grid.h"
#include "core/generation/floor_request.h"

#include <vector>

namespace frostline {

/// What a generator digs: at least two cells, all inside the border, and not always connected.
struct Draft {
    BitGrid floor;
    /// Without their walls. Caves and walks have none.
    std::vector<Rect> rooms;
    Chance doorChance;
};

/// A failure of both generators that have rooms.
inline constexpr Label roomTooLarge = FROSTLINE_TR(
    "Zone %1, seed %2, depth %3: the smallest room does not fit on the floor. Lower %4 (“%F”).");

Result<Draft> generateRooms(const FloorRequest& request, RandomStream& stream);
Result<Draft> generateBsp(const FloorRequest& request, RandomStream& stream);
Result<Draft> generateCaves(const FloorRequest& request, RandomStream& stream);
Result<Draft> generateWalk(const FloorRequest& request, RandomStream& stream);

} // namespace frostline
