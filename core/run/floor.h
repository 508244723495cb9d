#pragma once

#include "core/combat/actor.h"
#include "core/generation/layout.h"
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
    /// Waypoints, the last of them its post, and the one that it is heading for.
    std::vector<Point> patrol;
    int waypoint = 0;
    /// One of an encounter: it guards its post whatever its kind does, so the group stays together.
    bool guards = false;
    /// It bars the stairs, guards them and never flees.
    bool isBoss = false;
    /// As in `Who`.
    std::optional<EnemyId> met;
    /// It leaves nothing when it dies.
    bool isSummoned = false;

    /// The enemy that figures count it as.
    EnemyId counted() const { return met.value_or(enemy); }
};

struct FloorItem {
    ItemId item;
    int count = 1;
    Point cell;
    /// Whether the player has seen it, and so remembers it.
    bool seen = false;
};

struct FloorObject {
    ObjectId object;
    Point cell;
    /// As its design says.
    bool isHidden = false;
    bool seen = false;
    bool isSpent = false;

    bool isBeside(Point other) const { return squaredDistance(cell, other) <= 2; }
};

/// One depth of a run, with all that lives on it.
struct Floor {
    ZoneId zone;
    int sight = 0;
    Terrain terrain;
    Point player;
    /// The first, in reading order; outside the grid if there are none.
    Point stairs;
    KeyRing keys;
    /// In spawn order.
    std::vector<Monster> monsters;

    std::vector<FloorItem> items;
    /// What the player sees now, and has ever seen.
    BitGrid visible;
    BitGrid seen;
    RandomStream roamingStream;
    RandomStream dropStream;
    /// No two share a cell.
    std::vector<FloorObject> objects;

    /// The place in `monsters` of the living monster in the cell.
    std::optional<int> monsterAt(Point cell) const;
    /// The place in `monsters` of the living monster in sight that has this number; with none, of
    /// the nearest in sight.
    std::optional<int> monsterInSight(std::optional<int> number = {}) const;
    /// The place in `objects` of the one in the cell, unless it is spent or has another trigger.
    std::optional<int> readyObjectAt(Point cell, ObjectTrigger trigger, const Ruleset& rules) const;
    bool areStairsBarred() const;
    /// Brings `visible` and `seen` up to date.
    void look();
    /// Marks every cell and item as seen, and the objects that are not hidden.
    void reveal();
};

/// The letters of the keys held, in order.
std::string lettersOf(KeyRing keys);

/// The errors that rule out generating this depth: its zone's, and those of what the zone uses.
Problems floorErrors(const Ruleset& rules, int depth);

// The following need a depth that has no `floorErrors`. They depend on nothing but their
// arguments, so a floor is the same whatever the player did before.

/// A zone's `require` rejects no more floors than this, and then the floor fails.
inline constexpr int mostRemakes = 200;

/// One that the zone's `require` has not yet been asked about.
Result<Layout> candidateLayout(const Ruleset& rules, Seed seed, int depth, int remake);
/// The first candidate that meets it.
Result<Layout> layoutAt(const Ruleset& rules, Seed seed, int depth);
/// Adds the monsters, items and objects, and the player at the start.
Result<Floor> populate(const Ruleset& rules, Seed seed, int depth, Layout layout);
/// Both steps.
Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth);
/// A level in place of the depth's own floor, with the player in a passable cell of it.
Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth, LevelId level, Point player);

} // namespace frostline
