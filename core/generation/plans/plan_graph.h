#pragma once

#include "core/base/random_stream.h"
#include "core/content/plan.h"
#include "core/reachability/blueprint.h"

#include <functional>

namespace frostline {

/// A plan with its rooms numbered in id order, and what is wrong with it.
struct PlanGraph {
    struct Room {
        std::string id;
        std::shared_ptr<const PlanRoom> design;
        /// Null unless it is a vault.
        std::shared_ptr<const Blueprint> vault;
        /// The letter index of the locks that its object opens.
        std::optional<int> lever;
        /// Places in `passages`.
        std::vector<int> passages;

        /// The range of its sides, if it is no vault. Within the designer's, the shortest is long
        /// enough for its doorways to lie well apart.
        int shortestSide() const;
        int longestSide() const;
    };

    struct Link {
        std::string id;
        int from = 0;
        int to = 0;
        std::optional<int> lock;

        int beyond(int room) const { return room == from ? to : from; }
    };

    std::string id;
    Chance doorChance;
    std::vector<Room> rooms;
    /// Without those that join no two rooms.
    std::vector<Link> passages;
    Problems problems;
    /// The ids of passages that cannot all be laid without a crossing.
    std::vector<std::string> crossing;

    /// With each room at its smallest, and a corridor's width between them.
    int leastArea() const;
};

/// How many doorways fit round a room, with wall between each and the next.
constexpr int doorwaysAround(int width, int height) {
    return width + height - 2;
}

/// By room: the rooms that it is joined to, each once.
using RoomLinks = std::vector<std::vector<int>>;
RoomLinks neighboursIn(const PlanGraph& plan);
/// Of a planar plan, with passages added, the nearest rooms first, until no more can be. It asks
/// Boost only whether a graph is planar, so no version of it can change a seed's floor.
RoomLinks triangulated(const PlanGraph& plan, RandomStream& stream);

/// Null for an id that is no vault.
using VaultFinder = std::function<std::shared_ptr<const Blueprint>(const std::string&)>;

/// Checks that it is connected and planar, and that each key comes before its lock.
PlanGraph readPlan(const Plan& plan, const std::string& id, const VaultFinder& findVault,
                   const Levers& levers);

} // namespace frostline
