#pragma once

#include "core/bots/player_view.h"

namespace frostline {

// How each bot chooses its next command in battle.

/// Any legal swap, then any page that it can pay for, at any target.
Command randomTactic(const Ruleset& rules, const ImaginedBattle& now, RandomStream& stream);

/// The swap, then the page, that leaves it best off one step ahead; it ends the round when no
/// page helps.
Command greedyTactic(const Ruleset& rules, const ImaginedBattle& now);

/// The swap, then the page, that begins the best way to play the whole hand.
Command plannerTactic(const Ruleset& rules, const ImaginedBattle& now);

} // namespace frostline
