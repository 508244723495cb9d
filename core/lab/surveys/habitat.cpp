#include "core/lab/surveys/habitat.h"

#include "core/rules/table_weights.h"

namespace frostline {
namespace {

void addDrawable(const Project& project, const SpawnTable& spawns, TableOf kind, int depth,
                 std::vector<std::string>& ids) {
    for (const auto& [id, weight] : weightsAt(project, spawns.table, kind, depth)) {
        if (spawns.count.at(depth) > 0 && weight > 0) {
            ids.push_back(id);
        }
    }
}

/// The enemies and encounters that the depth can have.
std::vector<std::string> spawnsAt(const Ruleset& rules, const DepthRules& floor, int depth) {
    const Zone& zone = *rules.zones[floor.zone].design;
    std::vector<std::string> spawns = {floor.boss ? zone.boss : ""};
    if (!floor.level || rules.levels[*floor.level].design->populate) {
        addDrawable(rules.project, zone.monsters, TableOf::Monsters, depth, spawns);
    }
    std::vector<std::string> levels;
    if (floor.level) {
        levels.push_back(rules.levels[*floor.level].id);
    } else {
        addDrawable(rules.project, zone.vaults, TableOf::Vaults, depth, levels);
    }
    for (const std::string& id : levels) {
        if (const auto level = rules.project.levels.find(id)) {
            for (const auto& [cell, placement] : level->monsters) {
                spawns.push_back(placement->enemy);
            }
        }
    }
    return spawns;
}

} // namespace

std::vector<int> habitatOf(const Ruleset& rules, const std::string& id) {
    const auto bringsIt = [&](const std::string& spawn) {
        const auto encounter = rules.project.encounters.find(spawn);
        return spawn == id || (encounter && encounter->enemies.find(id));
    };
    std::vector<int> depths;
    for (int depth = 1; depth <= rules.lastDepth(); ++depth) {
        const DepthRules* floor = rules.atDepth(depth);
        if (floor != nullptr && std::ranges::any_of(spawnsAt(rules, *floor, depth), bringsIt)) {
            depths.push_back(depth);
        }
    }
    return depths;
}

} // namespace frostline
