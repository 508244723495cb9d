#pragma once

#include "core/bots/appraiser.h"

namespace frostline {

// A bot finds out what something is worth in battle by playing practice rounds against
// `Experience::foes`, of which there must be some. Each is played with the thing and without it, on
// the same draws, so a thing that does nothing is worth exactly nothing.

/// To the player, of the status on that side. It is tried when first met, and a little more in
/// later battles.
Worth worthPerRound(Appraiser& appraiser, StatusId status, bool isOnFoe);
/// Of a turn of it on the player in the dungeon. This needs no foes.
Worth worthAfterBattle(Appraiser& appraiser, StatusId status);

/// What putting on or taking off the piece of equipment gains in a battle.
Worth worthOfToggling(Appraiser& appraiser, ItemId equipment);

/// The HP that the player would lose before the first move of the next battle.
Worth costOfOpening(Appraiser& appraiser);

/// Whether the page does enough for its ink, beside those of the deck.
bool isWorthLearning(Appraiser& appraiser, PageId page);

/// What using up the item gains in battle, for a player who is unhurt and fed.
Worth worthInBattle(Appraiser& appraiser, const ItemRules& item);

} // namespace frostline
