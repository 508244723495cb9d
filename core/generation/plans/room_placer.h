#pragma once

#include "core/base/random_stream.h"
#include "core/base/rect.h"
#include "core/generation/plans/plan_graph.h"

namespace frostline {

/// Moves the rooms of a sound plan about, by local search, until they lie apart and the straight
/// lines of their passages cross neither each other nor rooms. Corridors can then follow those
/// lines.
class RoomPlacer {
public:
    /// `rooms` gives the sizes, which must fit in `space`.
    RoomPlacer(const PlanGraph& plan, std::vector<Rect> rooms, Rect space, RandomStream& stream);

    /// Puts each room near those that it is joined to. That is quick, and suits sparse plans.
    void startOutward();
    /// Pins a short loop of rooms round the edge and lets the others hang between their neighbours.
    /// If the links are `triangulated`, nothing crosses (Tutte's embedding).
    void startFromLoop(const RoomLinks& links);
    /// Goes over the rooms at most so many times.
    void improve(int passes);

    bool areRoomsApart() const;
    int crossings() const;
    const std::vector<Rect>& rooms() const { return rooms_; }

private:
    struct Cost {
        /// What stands in the way of corridors, and what only makes them long or tight.
        int faults = 0;
        int strain = 0;

        int total() const { return faults + strain; }
    };

    /// Of all that involves this room and others that are placed. It stops counting at `enough`.
    Cost costOf(int room, int enough) const;
    int faultsOfLine(const PlanGraph::Link& link) const;
    void moveTo(int room, Point centre);
    /// Tries places within `reach` of the room itself or of a neighbour, and keeps the best.
    void tryPlaces(int room, int tries, int reach, int bestCost);
    std::vector<int> shortLoop(const RoomLinks& links);

    const PlanGraph& plan_;
    std::vector<Rect> rooms_;
    std::vector<Point> centres_;
    std::vector<char> isPlaced_;
    Rect space_;
    RandomStream& stream_;
};

} // namespace frostline
