#include "core/lab/surveys/floor_level.h"

#include "core/grid/paths.h"
#include "core/run/spawning.h"

namespace frostline {
namespace {

/// Takes the one of the free cells that is nearest by walking, and gives its key.
std::optional<std::string> takeCellNear(Point cell, const Terrain& terrain, BitGrid& free) {
    const auto route = routeToNearest(terrain.walkable(), cell, free);
    if (!route) {
        return std::nullopt;
    }
    for (const Direction step : *route) {
        cell = cell + step;
    }
    free.set(cell, false);
    return cellText(cell);
}

/// The largest encounter that, spawned on `earlier`, gives just the first of the monsters.
const EncounterRules* encounterAtFront(const Ruleset& rules, Floor& earlier,
                                       std::span<const Monster> monsters) {
    const auto isSame = [](const Monster& a, const Monster& b) {
        return a.enemy == b.enemy && a.cell == b.cell && a.guards == b.guards;
    };
    const EncounterRules* largest = nullptr;
    for (const EncounterRules& encounter : rules.encounters) {
        const std::size_t size = encounter.members.size();
        if (size > monsters.size() || size <= (largest != nullptr ? largest->members.size() : 0)) {
            continue;
        }
        const std::span<Monster> spawned =
            spawnAround(rules, earlier, *rules.encounters.find(encounter.id), monsters[0].cell);
        if (std::ranges::equal(spawned, monsters.first(size), isSame)) {
            largest = &encounter;
        }
        earlier.monsters.resize(earlier.monsters.size() - spawned.size());
    }
    return largest;
}

/// A monster's last waypoint is its post, which a level leaves unsaid.
std::vector<std::string> waypointsOf(const Monster& monster) {
    std::vector<std::string> waypoints;
    for (std::size_t index = 0; index + 1 < monster.patrol.size(); ++index) {
        waypoints.push_back(cellText(monster.patrol[index]));
    }
    return waypoints;
}

Table<MonsterPlacement> monstersOf(const Ruleset& rules, const Floor& floor) {
    Table<MonsterPlacement> placements;
    BitGrid free = floor.terrain.plainFloor();
    Floor earlier = floor;
    earlier.monsters.clear();
    for (std::span<const Monster> left = floor.monsters; !left.empty();) {
        const Monster& first = left.front();
        const EncounterRules* group =
            first.guards ? encounterAtFront(rules, earlier, left) : nullptr;
        if (const auto cell =
                first.isBoss ? std::nullopt : takeCellNear(first.cell, floor.terrain, free)) {
            placements.edit(*cell) = {group != nullptr ? group->id : rules.enemies[first.enemy].id,
                                      waypointsOf(first)};
        }
        const std::size_t count = group != nullptr ? group->members.size() : 1;
        std::ranges::copy(left.first(count), std::back_inserter(earlier.monsters));
        left = left.subspan(count);
    }
    return placements;
}

Table<ItemPlacement> itemsOf(const Ruleset& rules, const Floor& floor) {
    Table<ItemPlacement> placements;
    BitGrid free = floor.terrain.plainFloor();
    for (const FloorItem& lying : floor.items) {
        if (const auto cell = takeCellNear(lying.cell, floor.terrain, free)) {
            placements.edit(*cell) = {rules.items[lying.item].id};
        }
    }
    return placements;
}

Table<ObjectPlacement> objectsOf(const Ruleset& rules, const Floor& floor) {
    Table<ObjectPlacement> placements;
    for (const FloorObject& placed : floor.objects) {
        placements.edit(cellText(placed.cell)) = {rules.objects[placed.object].id};
    }
    return placements;
}

} // namespace

Level levelFrom(const Ruleset& rules, const Floor& floor) {
    return {.rows = floor.terrain.rows(),
            .monsters = monstersOf(rules, floor),
            .items = itemsOf(rules, floor),
            .objects = objectsOf(rules, floor)};
}

} // namespace frostline
