#pragma once

#include "core/run/floor.h"

#include <set>

namespace frostline {

/// A number that every floor has. Users' conditions hold the keys, so they never change.
enum class FloorMetric {
    Depth,
    OpenArea,
    RouteLength,
    Loops,
    DeadEnds,
    Threat,
    Monsters,
    Items,
    Doors,
    Locks,
    Chasms,
    Vaults,
    Carved
};
std::span<const EnumName> namesOf(FloorMetric);
/// What exactly it counts.
Label meaningOf(FloorMetric metric);

/// A floor as it is generated, in numbers. `meaningOf` defines them.
struct FloorMetrics {
    int depth = 0;
    int openArea = 0;
    int routeLength = 0;
    int loops = 0;
    int deadEnds = 0;
    int threat = 0;
    int doors = 0;
    int locks = 0;
    int chasms = 0;
    int carved = 0;
    ZoneId zone;
    /// The authored level that it is, if it is one.
    std::optional<LevelId> level;
    std::multiset<LevelId> vaults;
    std::multiset<EnemyId> monsters;
    /// A pile of several counts once.
    std::multiset<ItemId> items;

    int operator[](FloorMetric metric) const;
};

/// `floor` is what `populate` made of `layout`.
FloorMetrics measureFloor(const Ruleset& rules, int depth, const Layout& layout,
                          const Floor& floor);
/// Builds the floor first. The depth must have no `floorErrors`.
Result<FloorMetrics> measureFloor(const Ruleset& rules, Seed seed, int depth);

} // namespace frostline
