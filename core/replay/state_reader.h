#pragma once

#include "core/run/game.h"

namespace frostline {

/// The reverse of `stateText`, for a game on these rules that has accepted so many commands. What
/// the description leaves out follows from the rest and the project.
Result<Game> readState(std::string_view text, const std::shared_ptr<const Ruleset>& rules,
                       int commands);

} // namespace frostline
