#pragma once

#include "core/run/floor.h"

namespace frostline {

/// Puts an enemy, or an encounter's members, on the free cells nearest to `cell` by walking. Those
/// for whom its room is too small go beyond the doors, and failing that beyond the locks. Gives
/// them, as the last of the floor's monsters; or nobody, if the floor cannot hold them all.
std::span<Monster> spawnAround(const Ruleset& rules, Floor& floor, Spawn spawn, Point cell);

} // namespace frostline
