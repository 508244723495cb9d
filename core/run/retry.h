#pragma once

#include "core/run/game.h"

namespace frostline {

/// The options that start the battle under way again, as a single fight on any Ruleset, with the
/// HP, kit and ice that the player has now; so take them as it opens. With the run's seed the
/// enemies draw as they did. They start at full HP, on a newly dealt board.
StartOptions retryOptions(const Game& game);

} // namespace frostline
