#pragma once

#include "core/run/game_state.h"

namespace frostline {

/// Always Fed in a project without hunger.
HungerLevel hungerOf(const Ruleset& rules, const GameState& state);

/// Spends the food of one action. Gives the HP that starving takes, which is mostly 0.
int digest(const Ruleset& rules, GameState& state, EventLog& log);

/// Carries out `feed`, `identify` or `reveal`, which work in battle and out of it alike. Any other
/// action does nothing here.
void performOnRun(const Ruleset& rules, GameState& state, Action action, int amount, EventLog& log);

} // namespace frostline
