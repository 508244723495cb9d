#pragma once

#include "core/bots/appraiser.h"

namespace frostline {

// What pages, items, counters and the choices that bring them are worth for the rest of a run. An
// option is tried by taking it on a copy, in the hall of dungeon_trials.h.

/// Of what the player has in one state of the hall and not in the other, any offers included. It
/// draws nothing if they have the same.
Worth worthOfBelongings(Appraiser& appraiser, const GameState& without, const GameState& with);

/// Finds what a unit of each counter buys in the project's choices, for `Experience::counters`.
void tryCountersIfDue(Appraiser& appraiser);

/// The answer to the open offer that leaves the player best off.
Choose bestChoice(Appraiser& appraiser);
/// Any option that can be taken, if there is one.
Choose randomChoice(Appraiser& appraiser);

} // namespace frostline
