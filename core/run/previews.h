#pragma once

#include "core/run/game.h"

namespace frostline {

/// Whether a command in battle, which led from `before` to `after` with these events, told the
/// player nothing that they could not have worked out.
bool revealsNothing(const Game& before, const Game& after, std::span<const LoggedEvent> events);

/// How much of what the item feeds the player has no room for. 0 for all but food.
int foodWastedBy(const Game& game, ItemId item);

} // namespace frostline
