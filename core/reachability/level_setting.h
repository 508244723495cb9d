#pragma once

#include "core/reachability/blueprint.h"

namespace frostline {

/// The floor in which a level's reachability is judged. Levers are keys in it. A level is its own.
/// A vault stands as it would at best: in open floor that has a start, stairs and every key which
/// the vault lacks.
struct LevelSetting {
    Terrain terrain;
    /// Where the level lies in the terrain.
    Rect area;

    LevelSetting(const Blueprint& level, LevelKind kind);

    Point corner() const { return {area.left, area.top}; }
    /// Cells of the terrain, as cells of the level.
    BitGrid inLevel(const BitGrid& cells) const;
};

} // namespace frostline
