#include "core/run/spawning.h"

namespace frostline {
namespace {

/// Up to `count` cells without anybody in them, nearest first. The search goes through no door, so
/// that a group stays in one room and nobody starts inside a shut door.
std::vector<Point> freeCellsAround(const Floor& floor, Point centre, std::size_t count) {
    constexpr std::size_t mostCellsSearched = 200;
    std::vector<Point> free;
    std::vector<Point> found = {centre};
    for (std::size_t next = 0; next < std::min(found.size(), mostCellsSearched); ++next) {
        const Point cell = found[next];
        if (cell != floor.player && !floor.monsterAt(cell)) {
            free.push_back(cell);
        }
        if (free.size() == count) {
            break;
        }
        for (const Direction step : straightDirections) {
            const Tile tile = floor.terrain.at(cell + step);
            if (isPassable(tile) && tile != Tile::Door &&
                std::ranges::count(found, cell + step) == 0) {
                found.push_back(cell + step);
            }
        }
    }
    return free;
}

} // namespace

std::span<Monster> spawnAround(const Ruleset& rules, Floor& floor, Spawn spawn, Point cell) {
    const std::vector<EnemyId> members = rules.membersOf(spawn);
    const std::vector<Point> cells = freeCellsAround(floor, cell, members.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        floor.monsters.push_back(
            {.number = floor.monsters.empty() ? 0 : floor.monsters.back().number + 1,
             .enemy = members[index],
             .actor = Actor::from(*rules.enemies[members[index]].design),
             .cell = cells[index],
             .post = cells[index],
             .guards = std::holds_alternative<EncounterId>(spawn)});
    }
    return std::span(floor.monsters).last(cells.size());
}

} // namespace frostline
