#pragma once

#include "core/base/problem.h"
#include "core/base/seed.h"
#include "core/content/zone.h"
#include "core/dungeon/terrain.h"

#include <string>

namespace frostline {

/// A generated floor that has passed the reachability check, before anything lives in it.
struct Layout {
    Terrain terrain;
    Point start;
    Point stairs;
    /// The corridors that connectivity repair dug.
    BitGrid carved;
};

/// The floor for this seed and depth. The zone's fields must be within their ranges. A problem has
/// the code `generation_failed` and the path of the parameter to change.
Result<Layout> generateLayout(const Zone& zone, const std::string& zoneId, Seed seed, int depth);

} // namespace frostline
