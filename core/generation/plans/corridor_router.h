#pragma once

#include "core/base/grid.h"
#include "core/base/rect.h"
#include "core/generation/plans/plan_graph.h"

namespace frostline {

/// A cell of a room's wall where a passage may end, and the way out from it.
struct Doorway {
    Point cell;
    Direction outward = Direction::North;
    /// The one passage that may use it; any, if absent.
    std::optional<int> passage;
};

/// Clockwise round the room, from its top left.
std::vector<Doorway> doorwaysRound(Rect area);

/// Shares out all the doorways round a room among its passages, in the order in which the other
/// rooms lie round it. Where there are many, corridors would otherwise block each other's way in.
std::vector<Doorway> allottedDoorways(const PlanGraph& plan, const std::vector<Rect>& rooms,
                                      int room);

/// Finds a corridor for each passage, so that none touches another, or a room but at its own two
/// doorways. Corridors that touch are laid again, while the cells that they fight over grow dearer
/// (McMurchie and Ebeling's negotiated routing).
class CorridorRouter {
public:
    /// Both lists are by room. `budget` is in cells searched, and is counted down.
    CorridorRouter(const PlanGraph& plan, Rect bounds, const std::vector<Rect>& rooms,
                   const std::vector<std::vector<Doorway>>& doorways, int& budget);

    /// By passage, from the doorway of its first room to that of its second.
    std::optional<std::vector<std::vector<Point>>> route(int rounds);

private:
    struct Cell {
        int cost = 0;
        /// The search that `cost` and `arrival` are of, and that it is a goal of.
        std::uint16_t search = 0;
        std::uint16_t goalOf = 0;
        std::uint16_t history = 0;
        /// The cells of corridors on it and round it.
        std::uint16_t touched = 0;
        bool isBlocked = false;
        Direction arrival = Direction::North;
        /// For a goal: the way out of its doorway.
        Direction outward = Direction::North;
    };

    std::vector<Point> findCorridor(int passage);
    void beginSearch(int passage, const Rect& goal);
    std::vector<Point> corridorTo(Point doorway) const;
    void reach(Point cell, Direction arrival, int costBefore, Rect goal);
    void touch(const std::vector<Point>& corridor, int change);
    /// Whether it touches another. The cells where it does grow dearer.
    bool noteClashes(const std::vector<Point>& corridor);

    const PlanGraph& plan_;
    const std::vector<Rect>& rooms_;
    const std::vector<std::vector<Doorway>>& doorways_;
    int& budget_;
    Grid<Cell> cells_;
    /// A heap. Each key has the estimate above the cell, so that no two are equal.
    std::vector<std::uint64_t> open_;
    std::uint16_t search_ = 0;
    int touchCost_ = 0;
};

} // namespace frostline
