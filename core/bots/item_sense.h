#pragma once

#include "core/bots/player_view.h"

namespace frostline {

// When a bot uses an item. It reads a known item's effects as a person reads its description.

/// Equips what is better, learns pages, eats and heals without waste, throws at what approaches,
/// and tries unknown things while it is safe.
std::optional<UseItem> itemForDungeon(const PlayerView& view);

/// An item that is worth spending before the round ends; in the face of death, any that may help.
std::optional<UseItem> itemForBattle(const PlayerView& view, const ImaginedBattle& now);

} // namespace frostline
