#pragma once

#include "core/rules/ruleset.h"

namespace frostline {

/// The generated depths whose zone can lay out the plan.
std::vector<int> depthsWithPlan(const Ruleset& rules, const std::string& plan);

/// The project as it would be if this depth were generated, with this as its one plan.
Project withOnlyPlan(const Ruleset& rules, const std::string& plan, int depth);

} // namespace frostline
