#pragma once

#include "core/run/floor.h"

namespace frostline {

/// The one algorithm by which monsters move, set by `roaming`. It gives the monster's step, which
/// is a bump if the player stands there, or nothing to wait; and it updates what the monster
/// remembers. Of the player it reads the position only.
std::optional<Direction> chooseStep(Monster& monster, const Roaming& roaming, Floor& floor);

} // namespace frostline
