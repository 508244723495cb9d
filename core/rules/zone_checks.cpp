#include "core/rules/zone_checks.h"

#include "core/rules/table_weights.h"

#include <algorithm>
#include <set>

namespace frostline {
namespace {

using std::to_string;

constexpr ProblemKind noZones{"no_zones",
                              FROSTLINE_TR("The dungeon needs a zone that starts at depth 1.")};
constexpr ProblemKind depthsReversed{
    "zone_depths", FROSTLINE_TR("The last depth, %1, comes before the first, %2.")};
constexpr ProblemKind depthGap{"zone_gap", FROSTLINE_TR("No zone covers depth %1.")};
constexpr ProblemKind depthOverlap{"zone_overlap",
                                   FROSTLINE_TR("Depth %1 is in the zone “%2” as well.")};
constexpr ProblemKind roomSizesReversed{
    "room_sizes",
    FROSTLINE_TR("At depth %1 the smallest room, %2, is larger than the largest, %3.")};
constexpr ProblemKind emptyTable{
    "empty_table",
    FROSTLINE_TR("At depth %1 the count is above 0, but no entry has a weight above 0.")};
constexpr ProblemKind notAVault{"wrong_kind", FROSTLINE_TR("“%1” is a whole level, not a vault.")};
constexpr ProblemKind notALevel{"wrong_kind", FROSTLINE_TR("“%1” is a vault, not a whole level.")};
constexpr ProblemKind levelOutsideZone{"level_depth",
                                       FROSTLINE_TR("Depth %1 is not in this zone.")};
constexpr ProblemKind levelsShareDepth{"level_depth",
                                       FROSTLINE_TR("Another level is at depth %1 already.")};

constexpr ProblemKind noPlan{"empty_table",
                             FROSTLINE_TR("At depth %1 no plan has a weight above 0.")};
constexpr ProblemKind floorTooSmall{
    "floor_too_small",
    FROSTLINE_TR(
        "At depth %1 the floor has %2 cells, and the rooms of this plan need at least %3.")};

template <class Predicate>
std::optional<int> firstDepthWhere(const Zone& zone, Predicate holds) {
    for (int depth = std::max(zone.firstDepth, 1); depth <= std::min(zone.lastDepth, maxDepth);
         ++depth) {
        if (holds(depth)) {
            return depth;
        }
    }
    return std::nullopt;
}

class ZoneChecks {
public:
    explicit ZoneChecks(const Project& project) : project_(project) {}

    Problems run() {
        checkDepthsAreCovered();
        for (const auto& [id, zone] : project_.zones) {
            const Path path{"zones", id};
            checkRoomSizes(*zone, path / "rooms");
            checkSpawnTable(*zone, zone->monsters, TableOf::Monsters, path / "monsters");
            checkSpawnTable(*zone, zone->loot, TableOf::Items, path / "loot");
            checkSpawnTable(*zone, zone->objects, TableOf::Objects, path / "objects");
            if (zone->generator == Generator::Plan) {
                checkPlans(*zone, path / "plans");
            } else {
                checkSpawnTable(*zone, zone->vaults, TableOf::Vaults, path / "vaults");
            }
            checkLevels(*zone, path);
        }
        for (const auto& [id, named] : project_.tables) {
            checkAreVaults(named->vaults, {"tables", id, "vaults"});
        }
        for (const auto& [id, plan] : project_.plans) {
            for (const auto& [roomId, room] : plan->rooms) {
                if (isOfKind(room->vault, LevelKind::Level)) {
                    report(notAVault, {"plans", id, "rooms", roomId, "vault"}, {room->vault});
                }
            }
        }
        return problems_;
    }

private:
    void report(const ProblemKind& kind, Path path, std::vector<std::string> arguments = {}) {
        problems_.push_back({kind, std::move(path), std::move(arguments)});
    }

    void checkDepthsAreCovered() {
        if (project_.zones.empty()) {
            report(noZones, {"zones"});
        }
        std::multimap<int, std::string> byFirstDepth;
        for (const auto& [id, zone] : project_.zones) {
            byFirstDepth.emplace(zone->firstDepth, id);
        }
        int covered = 0;
        std::string deepest;
        for (const auto& [first, id] : byFirstDepth) {
            const int last = project_.zones.find(id)->lastDepth;
            if (last < first) {
                report(depthsReversed, {"zones", id, "last_depth"},
                       {to_string(last), to_string(first)});
            } else if (first > covered + 1) {
                report(depthGap, {"zones", id, "first_depth"}, {to_string(covered + 1)});
            } else if (first <= covered && !deepest.empty()) {
                report(depthOverlap, {"zones", id, "first_depth"}, {to_string(first), deepest});
            }
            if (last > covered) {
                covered = last;
                deepest = id;
            }
        }
    }

    void checkPlans(const Zone& zone, const Path& path) {
        const auto empty = firstDepthWhere(zone, [&](int depth) {
            return std::ranges::none_of(weightsAt(project_, zone.plans, TableOf::Plans, depth),
                                        &EntryWeight::weight);
        });
        if (empty) {
            report(noPlan, path, {to_string(*empty)});
        }
    }

    void checkRoomSizes(const Zone& zone, const Path& path) {
        const RoomsParameters& rooms = zone.rooms;
        const auto reversed = firstDepthWhere(
            zone, [&](int depth) { return rooms.minSize.at(depth) > rooms.maxSize.at(depth); });
        if (reversed && zone.generator == Generator::Rooms) {
            report(roomSizesReversed, path / "min_size",
                   {to_string(*reversed), to_string(rooms.minSize.at(*reversed)),
                    to_string(rooms.maxSize.at(*reversed))});
        }
    }

    void checkSpawnTable(const Zone& zone, const SpawnTable& spawns, TableOf kind,
                         const Path& path) {
        const auto empty = firstDepthWhere(zone, [&](int depth) {
            const auto comesUp = [](const EntryWeight& entry) { return entry.weight > 0; };
            return spawns.count.at(depth) > 0 &&
                   std::ranges::none_of(weightsAt(project_, spawns.table, kind, depth), comesUp);
        });
        if (empty) {
            report(emptyTable, path / "table", {to_string(*empty)});
        }
    }

    bool isOfKind(const std::string& levelId, LevelKind kind) const {
        const auto level = project_.levels.find(levelId);
        return level && level->kind == kind;
    }

    void checkAreVaults(const Table<Curve>& table, const Path& path) {
        for (const auto& [id, weight] : table) {
            if (isOfKind(id, LevelKind::Level)) {
                report(notAVault, path / id, {id});
            }
        }
    }

    void checkLevels(const Zone& zone, const Path& path) {
        checkAreVaults(zone.vaults.table, path / "vaults" / "table");
        std::set<int> taken;
        for (const auto& [id, depth] : zone.levels) {
            if (isOfKind(id, LevelKind::Vault)) {
                report(notALevel, path / "levels" / id, {id});
            } else if (*depth < zone.firstDepth || *depth > zone.lastDepth) {
                report(levelOutsideZone, path / "levels" / id, {to_string(*depth)});
            } else if (!taken.insert(*depth).second) {
                report(levelsShareDepth, path / "levels" / id, {to_string(*depth)});
            }
        }
    }

    const Project& project_;
    Problems problems_;
};

} // namespace

Problems planSizeProblems(const Project& project, const PlanGraph& plan) {
    Problems problems;
    for (const auto& [id, design] : project.zones) {
        const Zone& zone = *design;
        const auto weight = zone.plans.find(plan.id);
        const auto areaAt = [&](int depth) {
            return std::int64_t{zone.width.at(depth)} * zone.height.at(depth);
        };
        // Rooms at the edge need no corridor beyond them.
        const auto small = firstDepthWhere(zone, [&](int depth) {
            return zone.generator == Generator::Plan && weight && weight->at(depth) > 0 &&
                   areaAt(depth) + zone.width.at(depth) + zone.height.at(depth) + 1 <
                       plan.leastArea();
        });
        if (small) {
            problems.push_back(
                {floorTooSmall,
                 {"zones", id, "plans", plan.id},
                 {to_string(*small), to_string(areaAt(*small)), to_string(plan.leastArea())}});
        }
    }
    return problems;
}

Problems zoneProblems(const Project& project) {
    return ZoneChecks(project).run();
}

} // namespace frostline
