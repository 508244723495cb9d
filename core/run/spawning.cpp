#include "core/run/spawning.h"

namespace frostline {
namespace {

using MayCross = bool (*)(Tile);

bool staysInRoom(Tile tile) {
    return isPassable(tile) && tile != Tile::Door;
}

/// Adds the cells without anybody in them, nearest first, until there are `count`. Nobody starts
/// inside a shut door or a lock.
void addFreeCells(const Floor& floor, Point centre, MayCross mayCross, std::size_t count,
                  std::vector<Point>& free) {
    BitGrid seen(floor.terrain.width(), floor.terrain.height());
    seen.set(centre);
    std::vector<Point> found = {centre};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Point cell = found[next];
        if (staysInRoom(floor.terrain.at(cell)) && cell != floor.player && !floor.monsterAt(cell) &&
            std::ranges::count(free, cell) == 0) {
            free.push_back(cell);
        }
        if (free.size() == count) {
            return;
        }
        for (const Direction step : straightDirections) {
            if (mayCross(floor.terrain.at(cell + step)) && !seen.test(cell + step)) {
                seen.set(cell + step);
                found.push_back(cell + step);
            }
        }
    }
}

/// All `count`, or none.
std::vector<Point> freeCellsAround(const Floor& floor, Point centre, std::size_t count) {
    std::vector<Point> free;
    for (const MayCross mayCross : {staysInRoom, isPassable, isWalkable}) {
        if (free.size() < count) {
            addFreeCells(floor, centre, mayCross, count, free);
        }
    }
    return free.size() == count ? free : std::vector<Point>();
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
