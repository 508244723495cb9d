#include "core/generation/generators/corridors.h"

#include <algorithm>

namespace frostline {
namespace {

/// Splits the floor in two again and again, and puts a room in each part that is left whole.
class Partition {
public:
    Partition(int minLeaf, int minRoom, Draft& draft, RandomStream& stream)
        : minLeaf_(std::max(minLeaf, minRoom + 2)), minRoom_(minRoom), draft_(draft),
          stream_(stream) {}

    void divide(Rect part) {
        const bool sideBySide = part.width() >= part.height();
        const int length = sideBySide ? part.width() : part.height();
        if (length < 2 * minLeaf_) {
            addRoom(part.grown(-1));
            return;
        }
        const int cut = stream_.between(minLeaf_, length - minLeaf_);
        Rect first = part;
        Rect second = part;
        if (sideBySide) {
            second.left += cut;
            first.right = second.left - 1;
        } else {
            second.top += cut;
            first.bottom = second.top - 1;
        }
        const int begin = roomCount();
        divide(first);
        const int middle = roomCount();
        divide(second);

        const Point crossing =
            placeWithin(first.grown(1).clippedTo(second), 1, 1, stream_).centre();
        const int from = roomNearest(crossing, begin, middle);
        pairs_.emplace_back(from, roomNearest(draft_.rooms[from].centre(), middle, roomCount()));
    }

    /// For each cut, the two rooms that are to be joined across it.
    const std::vector<std::pair<int, int>>& pairs() const { return pairs_; }

private:
    int roomCount() const { return static_cast<int>(draft_.rooms.size()); }

    void addRoom(Rect space) {
        const int width = stream_.between(std::max(minRoom_, space.width() / 2), space.width());
        const int height = stream_.between(std::max(minRoom_, space.height() / 2), space.height());
        draft_.rooms.push_back(placeWithin(space, width, height, stream_));
        draft_.floor.fill(draft_.rooms.back());
    }

    int roomNearest(Point cell, int begin, int end) const {
        const auto rooms = draft_.rooms.begin();
        const auto distance = [cell](Rect room) { return squaredDistance(room.centre(), cell); };
        return static_cast<int>(std::ranges::min_element(rooms + begin, rooms + end, {}, distance) -
                                rooms);
    }

    /// Never too small for the smallest room and its walls.
    int minLeaf_;
    int minRoom_;
    Draft& draft_;
    RandomStream& stream_;
    std::vector<std::pair<int, int>> pairs_;
};

} // namespace

Result<Draft> generateBsp(const FloorRequest& request, RandomStream& stream) {
    const BspParameters& parameters = request.zone.bsp;
    const int minRoom = parameters.minRoom.at(request.depth);
    if (minRoom > std::min(request.interior().width(), request.interior().height())) {
        return request.failure(roomTooLarge, "bsp.min_room");
    }

    Draft draft{BitGrid(request.width, request.height), {}, parameters.doorChance};
    Partition partition(parameters.minLeaf.at(request.depth), minRoom, draft, stream);
    partition.divide(draft.floor.bounds());
    Corridors corridors(draft, stream);
    for (const auto& [first, second] : partition.pairs()) {
        corridors.join(first, second);
    }
    corridors.addLoops(parameters.loops.at(request.depth));
    return draft;
}

} // namespace frostline
