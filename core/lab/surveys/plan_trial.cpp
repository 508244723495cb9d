#include "core/lab/surveys/plan_trial.h"

#include "core/rules/table_weights.h"

#include <algorithm>

namespace frostline {

std::vector<int> depthsWithPlan(const Ruleset& rules, const std::string& plan) {
    std::vector<int> depths;
    const auto isIt = [&](const EntryWeight& entry) {
        return entry.id == plan && entry.weight > 0;
    };
    for (int depth = 1; depth <= rules.lastDepth(); ++depth) {
        const DepthRules* here = rules.atDepth(depth);
        const Zone* zone =
            here != nullptr && !here->level ? rules.zones[here->zone].design.get() : nullptr;
        if (zone != nullptr && zone->generator == Generator::Plan &&
            std::ranges::any_of(weightsAt(rules.project, zone->plans, TableOf::Plans, depth),
                                isIt)) {
            depths.push_back(depth);
        }
    }
    return depths;
}

Project withOnlyPlan(const Ruleset& rules, const std::string& plan, int depth) {
    Project project = rules.project;
    if (const DepthRules* here = rules.atDepth(depth)) {
        Zone& zone = project.zones.edit(rules.zones[here->zone].id);
        zone.require =
            zone.generator == Generator::Plan && zone.plans.size() == 1 && zone.plans.find(plan)
                ? zone.require
                : "";
        zone.generator = Generator::Plan;
        zone.levels = {};
        zone.plans = {};
        zone.plans.edit(plan) = Curve(1);
    }
    return project;
}

} // namespace frostline
