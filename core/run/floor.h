#pragma once

#include "core/combat/actor.h"
#include "core/dungeon/layout.h"
#include "core/rules/ruleset.h"

namespace frostline {

struct Monster {
    /// Its place in the floor's spawn order, which it keeps when others die.
    int number = 0;
    EnemyId enemy;
    Actor actor;
    Point cell;
    /// Where it spawned: a guard's post.
    Point post;
    /// Where it last saw the player, until it has been there.
    std::optional<Point> trail;
    /// The way it is wandering.
    std::optional<Direction> heading;
};

/// One depth of a run, with all that lives on it.
struct Floor {
    ZoneId zone;
    int sight = 0;
    Terrain terrain;
    Point player;
    Point stairs;
    KeyRing keys;
    /// In spawn order.
    std::vector<Monster> monsters;
    /// What the player sees now, and has ever seen.
    BitGrid visible;
    BitGrid seen;
    RandomStream roamingStream;

    /// The place in `monsters` of the living monster in the cell.
    std::optional<int> monsterAt(Point cell) const;
    /// Brings `visible` and `seen` up to date.
    void look();
};

/// The errors that rule out generating this depth: its zone's, and those of what the zone uses.
Problems floorErrors(const Ruleset& rules, int depth);

// The following need a depth that has no `floorErrors`. They depend on nothing but their
// arguments, so a floor is the same whatever the player did before.

Result<Layout> layoutAt(const Ruleset& rules, Seed seed, int depth);
/// Adds the monsters, and the player at the start.
Result<Floor> populate(const Ruleset& rules, Seed seed, int depth, Layout layout);
/// Both steps.
Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth);

} // namespace frostline
