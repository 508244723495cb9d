#pragma once

#include "core/bots/experience.h"

namespace frostline {

// How a bot weighs food. It does not know how many floors are to come.

/// What going without a point of food costs, by starving.
Worth starvingCost(const Ruleset& rules);
/// What one more point is worth: the less, the more floors the food in hand will last.
Worth foodWorth(const PlayerView& view, const Experience& experience);
/// Whether there is food to spare for more than finding the stairs.
bool canAffordToExplore(const PlayerView& view, const Experience& experience);

} // namespace frostline
