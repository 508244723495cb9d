#include "core/lab/surveys/habitat.h"

#include "core/rules/table_weights.h"

#include <functional>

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

using AddTable = std::function<void(const Table<Curve>&)>;

void addPlaced(const Project& project, const std::string& levelId, const AddTable& addTable,
               std::vector<std::string>& spawns) {
    const auto level = project.levels.find(levelId);
    for (const auto& [cell, placement] : level ? level->monsters : Table<MonsterPlacement>()) {
        spawns.push_back(placement->enemy);
        if (const auto named = project.tables.find(placement->table);
            named || placement->fromZone) {
            addTable(named ? named->monsters : Table<Curve>());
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
    // What draws from the zone's table does so whatever the zone's count.
    const AddTable addTable = [&](const Table<Curve>& table) {
        addDrawable(rules.project, {Curve(1), table.empty() ? zone.monsters.table : table},
                    TableOf::Monsters, depth, spawns);
    };
    std::vector<std::string> levels;
    std::vector<std::string> plans;
    if (floor.level) {
        levels.push_back(rules.levels[*floor.level].id);
    } else if (zone.generator == Generator::Plan) {
        addDrawable(rules.project, {Curve(1), zone.plans}, TableOf::Plans, depth, plans);
    } else {
        addDrawable(rules.project, zone.vaults, TableOf::Vaults, depth, levels);
    }
    for (const std::string& id : plans) {
        const auto plan = rules.project.plans.find(id);
        for (const auto& [roomId, room] : plan ? plan->rooms : Table<PlanRoom>()) {
            levels.push_back(room->vault);
            if (room->monsters.count.at(depth) > 0) {
                addTable(room->monsters.table);
            }
        }
    }
    for (const std::string& id : levels) {
        addPlaced(rules.project, id, addTable, spawns);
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
