#pragma once

#include "core/generation/floor_request.h"
#include "core/generation/layout.h"
#include "core/generation/plans/plan_graph.h"

namespace frostline {

/// A floor whose rooms are joined exactly as the plan's are. The plan must have no errors. It fails
/// if a fixed budget of search finds no way to fit it on the floor.
Result<Layout> layOutPlan(const FloorRequest& request, const PlanGraph& plan, RandomStream& stream);

} // namespace frostline
