#include "core/dungeon/layout.h"

#include "core/dungeon/doors.h"
#include "core/dungeon/generators/generators.h"
#include "core/dungeon/locked_rooms.h"
#include "core/dungeon/reachability.h"
#include "core/dungeon/repair.h"

#include <algorithm>
#include <tuple>

namespace frostline {
namespace {

constexpr Label noSpaceForLocks = FROSTLINE_TR(
    "Core", "Zone %1, seed %2, depth %3: there is no space for so many locked rooms. Lower %4.");
constexpr Label notConnected = FROSTLINE_TR(
    "Core", "Zone %1, seed %2, depth %3: part of the floor could not be connected. Change %4.");

Result<Draft> generateDraft(const FloorRequest& request) {
    RandomStream stream(request.seed, Purpose::Layout, request.depth);
    switch (request.zone.generator) {
    case Generator::Bsp:
        return generateBsp(request, stream);
    case Generator::Caves:
        return generateCaves(request, stream);
    case Generator::Walk:
        return generateWalk(request, stream);
    case Generator::Rooms:
        break;
    }
    return generateRooms(request, stream);
}

/// Plain floor, and not in a corridor if the floor has rooms.
BitGrid placesForStairs(const Terrain& terrain, const std::vector<Rect>& rooms) {
    BitGrid inRooms(terrain.width(), terrain.height());
    for (const Rect room : rooms) {
        inRooms.fill(room);
    }
    return rooms.empty() ? terrain.plainFloor() : terrain.plainFloor() & inRooms;
}

/// The two furthest apart of a few cells drawn from bands that run from the top to the bottom.
std::pair<Point, Point> distantPair(const BitGrid& places, RandomStream& stream) {
    constexpr int mostBands = 10;
    const int count = places.count();
    const int bands = std::min(count, mostBands);
    std::array<Point, mostBands> drawn;
    std::pair<Point, Point> furthest;
    for (int band = 0; band < bands; ++band) {
        drawn[band] =
            places.nthCell(stream.between(count * band / bands, count * (band + 1) / bands - 1));
        for (const Point other : std::span(drawn).first(band)) {
            if (squaredDistance(other, drawn[band]) >
                squaredDistance(furthest.first, furthest.second)) {
                furthest = {other, drawn[band]};
            }
        }
    }
    return furthest;
}

void addStartAndStairs(Layout& layout, const std::vector<Rect>& rooms, RandomStream& stream) {
    std::tie(layout.start, layout.stairs) =
        distantPair(placesForStairs(layout.terrain, rooms), stream);
    if (stream.below(2) == 0) {
        std::swap(layout.start, layout.stairs);
    }
    layout.terrain.set(layout.start, Tile::Start);
    layout.terrain.set(layout.stairs, Tile::Stairs);
}

} // namespace

Result<Layout> generateLayout(const Zone& zone, const std::string& zoneId, Seed seed, int depth) {
    const FloorRequest request{zone, zoneId, seed, depth};
    const Result<Draft> draft = generateDraft(request);
    if (!draft) {
        return draft.problem();
    }
    Layout layout{Terrain(draft->floor)};
    layout.carved = repairConnectivity(layout.terrain, BitGrid(request.width, request.height));

    RandomStream stream = request.streamFor(Feature::StartAndStairs);
    addStartAndStairs(layout, draft->rooms, stream);
    stream = request.streamFor(Feature::Doors);
    addDoors(layout.terrain, draft->rooms, draft->doorChance, stream);
    stream = request.streamFor(Feature::Locks);
    if (!addLockedRooms(layout.terrain, draft->rooms, zone.locks.at(depth), stream)) {
        return request.failure(noSpaceForLocks, "locks");
    }

    if (!checkReachability(layout.terrain).ok()) {
        return request.failure(notConnected, "generator");
    }
    return layout;
}

} // namespace frostline
