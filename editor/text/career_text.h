#pragma once

#include "core/run/game.h"

#include <QString>

namespace frostline {

// All plain text.

/// How a run that is over ended, as a sentence.
QString causeOfEnd(const Game& game);

/// What an unlock adds to the starting kit: "Lunge × 2, Bread".
QString unlockGifts(const Project& project, const Unlock& unlock);

/// What earns an unlock: "Reach depth 3".
QString unlockGoal(const Unlock& unlock);

} // namespace frostline
