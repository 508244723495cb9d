#pragma once

#include "core/run/command.h"
#include "core/run/game_state.h"

namespace frostline {

/// A cheat may bring in what the run's start never checked, so this looks for design errors too.
std::optional<Refusal> refusalOfCheat(const Ruleset& rules, const GameState& state,
                                      const Cheat& cheat);

/// Marks the run and does what the cheat says, but for changing floors, which is the Game's job.
void applyCheat(const Ruleset& rules, GameState& state, const Cheat& cheat, EventLog& log);

} // namespace frostline
