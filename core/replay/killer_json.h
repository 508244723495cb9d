#pragma once

#include "core/combat/events.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

/// `cause` is `enemy`, `status`, `hunger` or null; `killer` is the enemy's or status's id, or null.
nlohmann::ordered_json killerJson(const Killer& killer, const Ruleset& rules);

} // namespace frostline
