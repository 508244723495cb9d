#pragma once

#include "core/base/seed.h"
#include "core/combat/events.h"
#include "core/rules/ruleset.h"

namespace frostline {

/// The event as one line of JSON, as `--events` prints it. Scripts depend on these names.
std::string eventJson(const LoggedEvent& logged, const Ruleset& rules, Seed seed);

} // namespace frostline
