#pragma once

#include "core/run/floor.h"

namespace frostline {

/// Puts an enemy, or an encounter's members, on the free cells nearest to `cell` by walking. Gives
/// those that there was room for, which are the last of the floor's monsters.
std::span<Monster> spawnAround(const Ruleset& rules, Floor& floor, Spawn spawn, Point cell);

} // namespace frostline
