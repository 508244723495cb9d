#pragma once

#include "core/run/game_state.h"

namespace frostline {

/// Always Fed in a project without hunger.
HungerLevel hungerOf(const Ruleset& rules, const GameState& state);

/// Spends the food of one action. Gives the HP that starving takes, which is mostly 0.
int digest(const Ruleset& rules, GameState& state, EventLog& log);

/// Does nothing for an action that is not of `Domain::Run`.
void performOnRun(const Ruleset& rules, GameState& state, const Effect& effect, int amount,
                  EventLog& log);

} // namespace frostline
