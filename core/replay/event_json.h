#pragma once

#include "core/base/seed.h"
#include "core/combat/events.h"
#include "core/rules/ruleset.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

/// Scripts depend on these names.
nlohmann::ordered_json eventObject(const LoggedEvent& logged, const Ruleset& rules, Seed seed);
/// The same as one line of text, as `--events` prints it.
std::string eventJson(const LoggedEvent& logged, const Ruleset& rules, Seed seed);

} // namespace frostline
