#pragma once

#include "core/content/level.h"

namespace frostline {

/// Turns, mirrors and resizes three versions of a level so that the cells that they have in common
/// coincide. Every edge goes where the side that moved it put it. False, and no change, if both
/// did one of these differently, if an edit would be cut off, if a side's cells match nowhere, or
/// if one side has shifted a part that the other has edited.
[[nodiscard]] bool alignLevels(Level& base, Level& ours, Level& theirs);

/// Copies the tiles together with the placements on them. Between levels of different sizes, one
/// makes no sense without the other.
inline void takeLayout(Level& level, const Level& source) {
    level.rows = source.rows;
    forEachPlacementSort([&](auto, auto table) { level.*table = source.*table; });
}

} // namespace frostline
