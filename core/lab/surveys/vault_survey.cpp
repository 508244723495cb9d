#include "core/lab/surveys/vault_survey.h"

#include "core/rules/table_weights.h"
#include "core/run/floor.h"

namespace frostline {

void VaultSurvey::add(const Ruleset& rules, const std::string& vault, Seed seed) {
    const Result<Layout> layout = layoutAt(rules, seed, depth);
    ++floors;
    if (!layout) {
        ++failed;
    } else if (std::ranges::count(layout->vaults, vault, &PlacedVault::id) > 0) {
        ++placed;
        if (examples.size() < mostExamples) {
            examples.push_back(seed);
        }
    }
}

std::vector<int> depthsWithVault(const Ruleset& rules, const std::string& vault) {
    std::vector<int> depths;
    for (int depth = 1; depth <= rules.lastDepth(); ++depth) {
        const DepthRules* here = rules.atDepth(depth);
        if (here == nullptr || here->level) {
            continue;
        }
        const Zone& zone = *rules.zones[here->zone].design;
        const auto isIt = [&](const EntryWeight& entry) {
            return entry.id == vault && entry.weight > 0;
        };
        if (zone.generator != Generator::Plan && zone.vaults.count.at(depth) > 0 &&
            std::ranges::any_of(weightsAt(rules.project, zone.vaults.table, TableOf::Vaults, depth),
                                isIt)) {
            depths.push_back(depth);
        }
    }
    return depths;
}

Project withOnlyVault(const Ruleset& rules, const std::string& vault, int depth) {
    Project project = rules.project;
    if (const DepthRules* here = rules.atDepth(depth)) {
        Zone& zone = project.zones.edit(rules.zones[here->zone].id);
        zone.levels = {};
        zone.require.clear();
        zone.generator = zone.generator == Generator::Plan ? Generator::Rooms : zone.generator;
        zone.vaults = {.count = Curve(1)};
        zone.vaults.table.edit(vault) = Curve(1);
    }
    return project;
}

} // namespace frostline
