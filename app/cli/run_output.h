#pragma once

#include "app/cli/console.h"
#include "core/run/game.h"

namespace frostline::cli {

/// The events so far, a line each.
std::string takeEventLines(EventLog& log, const Ruleset& rules, Seed seed);

/// How a run stands. `outcome` is the game's own, unless a bot has stalled.
Json runJson(const Game& game, Outcome outcome);
void printRun(const Game& game, Outcome outcome);

} // namespace frostline::cli
