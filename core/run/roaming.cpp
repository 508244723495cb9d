#include "core/run/roaming.h"

#include "core/grid/paths.h"

namespace frostline {
namespace {

constexpr Chance turnChance = Chance::percent(25);

/// What a monster finds its way by.
struct Ground {
    const BitGrid& passable;
    const Crowd& crowd;
    Point player;
};

bool isOpen(const Ground& ground, Point from, Direction step) {
    return canStep(ground.passable, from, step) && !ground.crowd.holds(from + step);
}

enum class Away { No = -1, Yes = 1 };

/// The open step that most shortens, or lengthens, the straight distance to `cell`, if any does.
std::optional<Direction> straightestStep(const Ground& ground, Point from, Point cell, Away away) {
    std::optional<Direction> best;
    int bestScore = static_cast<int>(away) * squaredDistance(from, cell);
    for (const Direction step : allDirections) {
        const int score = static_cast<int>(away) * squaredDistance(from + step, cell);
        if (score > bestScore && isOpen(ground, from, step)) {
            best = step;
            bestScore = score;
        }
    }
    return best;
}

std::optional<Direction> approach(const Ground& ground, Point from, Point goal, int maxSteps) {
    const auto route = routeTo(ground.passable, from, goal, maxSteps);
    if (!route || route->empty()) {
        return std::nullopt;
    }
    const bool isClear = isOpen(ground, from, route->front());
    return isClear ? route->front() : straightestStep(ground, from, goal, Away::No);
}

/// A cornered monster turns and fights.
std::optional<Direction> flee(const Ground& ground, Point from) {
    if (const auto step = straightestStep(ground, from, ground.player, Away::Yes)) {
        return step;
    }
    const auto bump = directionBetween(from, ground.player);
    return bump && isOpen(ground, from, *bump) ? bump : std::nullopt;
}

std::optional<Direction> wander(Monster& monster, const Ground& ground, RandomStream& stream) {
    const bool turns = stream.happens(turnChance);
    if (!turns && monster.heading && isOpen(ground, monster.cell, *monster.heading)) {
        return monster.heading;
    }
    monster.heading = stream.pick(allDirections);
    return isOpen(ground, monster.cell, *monster.heading) ? monster.heading : std::nullopt;
}

/// A waypoint that it cannot get to just now is passed over.
std::optional<Direction> patrol(Monster& monster, const Ground& ground) {
    const Point waypoint = monster.patrol[monster.waypoint];
    const std::optional<Direction> step = approach(ground, monster.cell, waypoint, longestRoute);
    if (!step || monster.cell + *step == waypoint) {
        monster.waypoint = (monster.waypoint + 1) % static_cast<int>(monster.patrol.size());
    }
    return step;
}

bool isAfraid(const Actor& actor, const Roaming& roaming) {
    return actor.hp * Decimal::one < roaming.fleeBelow.millionths * actor.maxHp;
}

} // namespace

Crowd::Crowd(const Floor& floor) : floor_(floor) {
    if (floor.monsters.size() > 12) {
        cells_.emplace(floor.terrain.width(), floor.terrain.height());
        for (const Monster& monster : floor.monsters) {
            if (monster.actor.isAlive()) {
                cells_->set(monster.cell);
            }
        }
    }
}

std::optional<Direction> chooseStep(Monster& monster, const Roaming& roaming, Floor& floor,
                                    const Crowd& crowd) {
    const Ground ground{floor.terrain.passable(), crowd, floor.player};
    // Sight is symmetric, so what the player sees sees the player.
    if (floor.visible.test(monster.cell)) {
        if (!monster.isBoss && isAfraid(monster.actor, roaming)) {
            monster.trail.reset();
            return flee(ground, monster.cell);
        }
        monster.trail = floor.player;
    }
    if (monster.trail) {
        if (const auto step = approach(ground, monster.cell, *monster.trail, 3 * floor.sight)) {
            return step;
        }
        monster.trail.reset();
        return std::nullopt;
    }
    if (!monster.patrol.empty()) {
        return patrol(monster, ground);
    }
    if (roaming.mode == RoamingMode::Wander && !monster.guards && !monster.isBoss) {
        return wander(monster, ground, floor.roamingStream);
    }
    return monster.cell == monster.post
               ? std::nullopt
               : approach(ground, monster.cell, monster.post, longestRoute);
}

} // namespace frostline
