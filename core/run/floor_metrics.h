#pragma once

#include "core/content/floor_names.h"
#include "core/run/floor.h"

#include <set>

namespace frostline {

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
    std::multiset<ObjectId> objects;
    std::optional<PlanId> plan;

    int operator[](FloorMetric metric) const;
    /// `index` is that of the entity's Id.
    int countOf(FloorFamily family, int index) const;
    bool meets(const RequirementPart& part) const;
};

/// `floor` is what `populate` made of `layout`.
FloorMetrics measureFloor(const Ruleset& rules, int depth, const Layout& layout,
                          const Floor& floor);
/// Builds the floor first. The depth must have no `floorErrors`.
Result<FloorMetrics> measureFloor(const Ruleset& rules, Seed seed, int depth);

/// What a zone's `require` makes of candidate floors at one depth.
struct RequirementTally {
    int floors = 0;
    int accepted = 0;
    /// By part. One floor may fail several.
    std::vector<int> rejected;

    /// Makes one more and counts it. The depth must have no `floorErrors`.
    Result<Layout> tryCandidate(const Ruleset& rules, Seed seed, int depth, int remake);
};

} // namespace frostline
