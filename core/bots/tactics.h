#pragma once

#include "core/bots/appraiser.h"

namespace frostline {

// How each bot chooses its next swap or page, or to end the round. All swap while they can.

/// Any legal swap, then any page that it can pay for, at any target.
Command randomTactic(const Ruleset& rules, const Position& now, RandomStream& chance);
/// What leaves it best off one step ahead.
Command greedyTactic(Appraiser& appraiser, const Position& now);
/// What begins the best way to play the whole hand.
Command plannerTactic(Appraiser& appraiser, const Position& now);

} // namespace frostline
