#include "core/generation/generators/corridors.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace frostline {
namespace {

constexpr Label sizesCrossed = FROSTLINE_TR(
    "Zone %1, seed %2, depth %3: the smallest room is larger than the largest. Lower %4 (“%F”).");

constexpr int roomyAttempts = 40;
constexpr int tightAttempts = 120;

/// Rooms keep far enough apart for a corridor to pass between them, until space runs short.
std::optional<Rect> findRoom(const BitGrid& floor, int minSize, int maxSize, RandomStream& stream) {
    const Rect interior = floor.bounds().grown(-1);
    for (int attempt = 0; attempt < roomyAttempts + tightAttempts; ++attempt) {
        const int width = stream.between(minSize, std::min(maxSize, interior.width()));
        const int height = stream.between(minSize, std::min(maxSize, interior.height()));
        const Rect room = placeWithin(interior, width, height, stream);
        if (!floor.anyIn(room.grown(attempt < roomyAttempts ? 3 : 1))) {
            return room;
        }
    }
    return std::nullopt;
}

/// Joins the rooms along their minimum spanning tree, by Prim's method.
void joinNearest(const std::vector<Rect>& rooms, Corridors& corridors) {
    struct Waiting {
        int room = 0;
        Point centre;
        int nearestJoined = 0;
        int distance = INT_MAX;
    };
    std::vector<Waiting> waiting;
    waiting.reserve(rooms.size());
    for (int room = 1; room < std::ssize(rooms); ++room) {
        waiting.push_back({room, rooms[room].centre()});
    }
    for (Waiting latest{0, rooms[0].centre()}; !waiting.empty(); waiting.pop_back()) {
        Waiting* next = waiting.data();
        for (Waiting& other : waiting) {
            if (const int distance = squaredDistance(other.centre, latest.centre);
                distance < other.distance) {
                other.distance = distance;
                other.nearestJoined = latest.room;
            }
            if (other.distance < next->distance) {
                next = &other;
            }
        }
        latest = std::exchange(*next, waiting.back());
        corridors.join(latest.nearestJoined, latest.room);
    }
}

} // namespace

Result<Draft> generateRooms(const FloorRequest& request, RandomStream& stream) {
    const RoomsParameters& parameters = request.zone.rooms;
    const int minSize = parameters.minSize.at(request.depth);
    const int maxSize = parameters.maxSize.at(request.depth);
    if (minSize > maxSize) {
        return request.failure(sizesCrossed, "rooms.min_size");
    }
    if (minSize > std::min(request.interior().width(), request.interior().height())) {
        return request.failure(roomTooLarge, "rooms.min_size");
    }

    Draft draft{BitGrid(request.width, request.height), {}, parameters.doorChance};
    for (int left = parameters.count.at(request.depth); left > 0; --left) {
        const std::optional<Rect> room = findRoom(draft.floor, minSize, maxSize, stream);
        if (!room) {
            break;
        }
        draft.floor.fill(*room);
        draft.rooms.push_back(*room);
    }
    Corridors corridors(draft, stream);
    joinNearest(draft.rooms, corridors);
    corridors.addLoops(parameters.loops.at(request.depth));
    return draft;
}

} // namespace frostline
