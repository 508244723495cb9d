#pragma once

#include "core/run/game.h"

namespace frostline::test {

/// The first thing that must hold between commands and does not; empty if all do.
std::string brokenInvariant(const Game& game);

} // namespace frostline::test
