#pragma once

#include "core/run/game.h"

namespace frostline {

/// Every different command that `refusalOf` passes, but for cheats. A command has a target only
/// where there is more than one to choose from.
std::vector<Command> legalCommands(const Game& game);

/// A legal command as that list spells it, which does the same.
Command asListed(const Game& game, Command command);

} // namespace frostline
