#pragma once

#include "core/run/game.h"

namespace frostline {

/// The options that start a battle again, as a single fight on any Ruleset, with the HP, kit and
/// ice that the player had before its opening traits ran. `before` and `events` are of the command
/// that opened it. With the run's seed the enemies draw as they did; they start at full HP, and the
/// board is newly dealt.
StartOptions retryOptions(const Hero& before, std::span<const LoggedEvent> events,
                          const Game& game);

} // namespace frostline
