#pragma once

#include "core/run/game.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

/// The one description of a run's state. It speaks in ids, never in indices or bit layouts; it
/// leaves out the project, and whatever is 0, false or empty. So neither an unused page nor a
/// field that a later release adds changes it.
nlohmann::json describeState(const Game& game);

/// The description as compact JSON with sorted keys.
std::string stateText(const Game& game);

/// XXH3-64 of `stateText`.
std::uint64_t stateHash(const Game& game);

} // namespace frostline
