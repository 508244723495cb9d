#pragma once

#include "core/combat/refusal.h"
#include "core/run/command.h"
#include "core/run/game_state.h"

namespace frostline {

/// Further offers are dropped, so that choices which offer each other come to an end.
inline constexpr int maxOffersInARow = 100;

/// Without a choice, it is of a page to forget. It waits until `openNextOffer`.
void queueOffer(GameState& state, std::optional<ChoiceId> choice);

/// Opens the first waiting offer that has anything in it, drawing its options. False if none has.
bool openNextOffer(const Ruleset& rules, GameState& state, EventLog& log);

/// Up to `show` different ones, by weight.
std::vector<OptionId> drawOptions(const Ruleset& rules, const ChoiceRules& choice, int depth,
                                  RandomStream& stream);

// The rest need an open offer.

/// What it holds, in the order shown, whether or not it can be taken.
std::vector<OptionKey> offeredKeys(const Ruleset& rules, const GameState& state);
/// Nothing if the offer lacks it, or is of pages to forget.
std::optional<OptionId> offeredOption(const Ruleset& rules, const GameState& state, OptionKey key);
/// A choice that must be made may still be left if none of its options can be taken.
std::optional<Refusal> refusalOfChoice(const Ruleset& rules, const GameState& state,
                                       const Choose& choose);

} // namespace frostline
