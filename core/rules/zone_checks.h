#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"
#include "core/generation/plans/plan_graph.h"

namespace frostline {

/// The design checks on zones: their depths, their tables and the levels that they use.
Problems zoneProblems(const Project& project);

/// For each zone whose floors are certainly too small for the plan.
Problems planSizeProblems(const Project& project, const PlanGraph& plan);

} // namespace frostline
