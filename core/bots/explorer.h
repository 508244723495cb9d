#pragma once

#include "core/bots/player_view.h"

namespace frostline {

/// The first step of the shortest known way to a cell, which may be a lock whose key is held.
/// Nothing if the player is there, or knows no way.
/// It steps on none of the `traps` but the goal.
std::optional<Direction> stepToward(const PlayerView& view, Point goal,
                                    std::span<const Point> traps = {});

/// The first step to the nearest item that the player knows of and can reach, if there is one.
std::optional<Direction> stepToAnItem(const PlayerView& view, std::span<const Point> traps = {});

/// A bump at the weakest monster within reach.
std::optional<Direction> bumpAtWeakest(const PlayerView& view);
/// Toward the first in sight to which the player knows a way.
std::optional<Direction> stepTowardAMonster(const PlayerView& view);

/// Finds the way about a floor from what the player has seen. It keeps its route from one step
/// to the next, and makes a new one whenever that no longer fits.
class Explorer {
public:
    /// The next step to the nearest item, key, lock that can be opened, or edge of the unseen;
    /// nothing once there is none that can be reached.
    std::optional<Direction> explore(const PlayerView& view);
    /// The next step to the stairs; nothing if the player is on them, or knows no way.
    std::optional<Direction> headForStairs(const PlayerView& view);

    /// The two above go round these cells, as if they were wall.
    void setTraps(std::vector<Point> traps);
    const std::vector<Point>& traps() const { return traps_; }
    /// The next step to the goal, over traps if there is no other way. Without one it heads for the
    /// stairs, or failing that for what there is to explore.
    std::optional<Direction> pressOn(const PlayerView& view, std::optional<Point> goal = {});
    /// The next step of a walk that passes beside every known cell, and so finds what is hidden.
    std::optional<Direction> search(const PlayerView& view);

private:
    struct Route {
        int depth = 0;
        /// Where the next step starts, and where the last one ends.
        Point from;
        Point goal;
        /// The next step is at the back.
        std::vector<Direction> steps;

        static Route along(const PlayerView& view, std::optional<std::vector<Direction>> steps);
        bool continuesFrom(const PlayerView& view) const;
        /// As the player nears the edge of the unseen it mostly recedes by a step. This follows it,
        /// if it has, which saves a search.
        bool extend(const PlayerView& view, std::span<const Point> traps);
        std::optional<Direction> takeStep();
    };

    /// To the nearest goal; or else as far as the first trap on the way there.
    Route routeOverTraps(const PlayerView& view, const BitGrid& goals) const;

    std::vector<Point> traps_;
    Route searching_;
    Route pressing_;
    std::optional<Point> pressingGoal_;
    /// What `search` has been beside, on the floor of this depth.
    BitGrid searched_;
    int searchedDepth_ = 0;
    Route exploring_;
    Route toStairs_;
    int stepsUntilSearch_ = 0;
};

} // namespace frostline
