#pragma once

#include "core/rules/ruleset.h"

namespace frostline {

/// The depths, rising, at which a run can meet this enemy or encounter: by a table, as a boss, or
/// in a level or vault; an enemy also as one of an encounter.
std::vector<int> habitatOf(const Ruleset& rules, const std::string& id);

} // namespace frostline
