#pragma once

#include "core/combat/events.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

/// `cause` is `enemy`, `status`, `hazard`, `object`, `hunger` or null. `killer` is the id of one of
/// the first four, or null.
nlohmann::ordered_json killerJson(const Killer& killer, const Ruleset& rules);

} // namespace frostline
