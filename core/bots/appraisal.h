#pragma once

#include "core/bots/player_view.h"

namespace frostline {

/// What a bot thinks one of its own HP is worth. All other worths are on this scale.
inline constexpr int ownHpWorth = 20;
/// A point of ink that there is still a hand to spend on, and a cell of ice that is gone.
inline constexpr int usableInkWorth = 15;
inline constexpr int meltWorth = 45;

/// How well off the player would be after ending the round from here. It plays the enemies' step
/// on `then` itself, since copying a battle costs as much as that step does.
int worthOf(const Ruleset& rules, ImaginedBattle&& then);

} // namespace frostline
