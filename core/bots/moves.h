#pragma once

#include "core/bots/player_view.h"

namespace frostline {

// The moves that a position allows.

/// False once the battle is decided, or the round has had all its commands.
inline bool mayAct(const Position& position) {
    return position.battle.commands < maxCommandsPerRound && position.hero.actor.isAlive() &&
           position.battle.firstLivingSlot();
}

inline bool maySwap(const Position& position) {
    return position.battle.swapsLeft > 0 && mayAct(position);
}

/// There must be a living enemy.
int weakestSlot(const Battle& battle);

/// All are aimed at the weakest enemy.
boost::container::small_vector<Swap, 32> possibleSwaps(const Position& position);
/// Each different card that can be paid for, at each living enemy.
boost::container::small_vector<PlayPage, 16> possiblePages(const Ruleset& rules,
                                                           const Position& position);

} // namespace frostline
