#include "core/run/roaming.h"

#include "core/grid/paths.h"

namespace frostline {
namespace {

constexpr Chance turnChance = Chance::percent(25);

bool isOpen(const Floor& floor, Point from, Direction step) {
    return canStep(floor.terrain.passable(), from, step) && !floor.monsterAt(from + step);
}

enum class Away { No = -1, Yes = 1 };

/// The open step that most shortens, or lengthens, the straight distance to `cell`, if any does.
std::optional<Direction> straightestStep(const Floor& floor, Point from, Point cell, Away away) {
    std::optional<Direction> best;
    int bestScore = static_cast<int>(away) * squaredDistance(from, cell);
    for (const Direction step : allDirections) {
        const int score = static_cast<int>(away) * squaredDistance(from + step, cell);
        if (score > bestScore && isOpen(floor, from, step)) {
            best = step;
            bestScore = score;
        }
    }
    return best;
}

std::optional<Direction> approach(const Floor& floor, Point from, Point goal, int maxSteps) {
    const auto route = routeTo(floor.terrain.passable(), from, goal, maxSteps);
    if (!route || route->empty()) {
        return std::nullopt;
    }
    const bool isClear = isOpen(floor, from, route->front());
    return isClear ? route->front() : straightestStep(floor, from, goal, Away::No);
}

/// A cornered monster turns and fights.
std::optional<Direction> flee(const Floor& floor, Point from) {
    if (const auto step = straightestStep(floor, from, floor.player, Away::Yes)) {
        return step;
    }
    const auto bump = directionBetween(from, floor.player);
    return bump && isOpen(floor, from, *bump) ? bump : std::nullopt;
}

std::optional<Direction> wander(Monster& monster, Floor& floor) {
    const bool turns = floor.roamingStream.happens(turnChance);
    if (!turns && monster.heading && isOpen(floor, monster.cell, *monster.heading)) {
        return monster.heading;
    }
    monster.heading = floor.roamingStream.pick(allDirections);
    return isOpen(floor, monster.cell, *monster.heading) ? monster.heading : std::nullopt;
}

/// A waypoint that it cannot get to just now is passed over.
std::optional<Direction> patrol(Monster& monster, const Floor& floor) {
    const Point waypoint = monster.patrol[monster.waypoint];
    const std::optional<Direction> step = approach(floor, monster.cell, waypoint, longestRoute);
    if (!step || monster.cell + *step == waypoint) {
        monster.waypoint = (monster.waypoint + 1) % static_cast<int>(monster.patrol.size());
    }
    return step;
}

bool isAfraid(const Actor& actor, const Roaming& roaming) {
    return actor.hp * Decimal::one < roaming.fleeBelow.millionths * actor.maxHp;
}

} // namespace

std::optional<Direction> chooseStep(Monster& monster, const Roaming& roaming, Floor& floor) {
    // Sight is symmetric, so what the player sees sees the player.
    if (floor.visible.test(monster.cell)) {
        if (!monster.isBoss && isAfraid(monster.actor, roaming)) {
            monster.trail.reset();
            return flee(floor, monster.cell);
        }
        monster.trail = floor.player;
    }
    if (monster.trail) {
        if (const auto step = approach(floor, monster.cell, *monster.trail, 3 * floor.sight)) {
            return step;
        }
        monster.trail.reset();
        return std::nullopt;
    }
    if (!monster.patrol.empty()) {
        return patrol(monster, floor);
    }
    if (roaming.mode == RoamingMode::Wander && !monster.guards && !monster.isBoss) {
        return wander(monster, floor);
    }
    return monster.cell == monster.post ? std::nullopt
                                        : approach(floor, monster.cell, monster.post, longestRoute);
}

} // namespace frostline
