#pragma once

#include "core/bots/dungeon_trials.h"

namespace frostline {

// When a bot uses up a known item. Each has a price: what it would do for a player in need, and a
// share of a round's threat besides. It is spent when trying it on a copy gains more than that.

/// One that little of would be wasted, or that meets a pressing need. With `triesAll` it does not
/// trust its notes on what each is good for.
std::optional<UseItem> itemForNeeds(Appraiser& appraiser, const CarriedItems& pack, bool triesAll);

std::optional<UseItem> itemForSkirmish(Appraiser& appraiser, const CarriedItems& pack,
                                       std::span<const Attacker> attackers);

/// Before the first page of a battle, when an item may help the hand.
std::optional<UseItem> itemToOpenWith(Appraiser& appraiser, const CarriedItems& pack,
                                      const Position& now);
/// Once nothing else is worth playing. In the face of death it is any that may help, known or not.
std::optional<UseItem> itemToEndRoundWith(Appraiser& appraiser, const CarriedItems& pack,
                                          const Position& now);

/// The food that all of them would give.
std::int64_t foodIn(Appraiser& appraiser, const CarriedItems& pack);

/// Below a quarter of full HP, or out of food.
bool isInDireNeed(const PlayerView& view);

} // namespace frostline
