#include "core/generation/doors.h"

#include <algorithm>

namespace frostline {
namespace {

template <class Visit>
void forEachOpening(Rect room, const Terrain& terrain, Visit visit) {
    const auto check = [&](Point cell) {
        if (terrain.walkable().test(cell)) {
            visit(cell);
        }
    };
    for (int x = room.left; x <= room.right; ++x) {
        check({x, room.top - 1});
        check({x, room.bottom + 1});
    }
    for (int y = room.top; y <= room.bottom; ++y) {
        check({room.left - 1, y});
        check({room.right + 1, y});
    }
}

bool isBesideDoor(Point cell, const Terrain& terrain) {
    return std::ranges::any_of(
        straightDirections, [&](Direction side) { return terrain.at(cell + side) == Tile::Door; });
}

} // namespace

std::vector<Point> openingsOf(Rect room, const Terrain& terrain) {
    std::vector<Point> openings;
    forEachOpening(room, terrain, [&](Point cell) { openings.push_back(cell); });
    return openings;
}

bool isDoorway(Point cell, const Terrain& terrain) {
    const auto leadsThrough = [&](Point along) {
        const Point across{along.y, along.x};
        return terrain.walkable().test(cell + along) && terrain.walkable().test(cell - along) &&
               terrain.at(cell + across) == Tile::Wall && terrain.at(cell - across) == Tile::Wall;
    };
    return leadsThrough({1, 0}) || leadsThrough({0, 1});
}

void addDoors(Terrain& terrain, std::span<const Rect> rooms, Chance chance, RandomStream& stream) {
    // Rooms that share a wall share its doorways, and each doorway gets one roll.
    BitGrid rolled(terrain.width(), terrain.height());
    for (const Rect room : rooms) {
        forEachOpening(room, terrain, [&](Point cell) {
            if (rolled.test(cell) || !isDoorway(cell, terrain)) {
                return;
            }
            rolled.set(cell);
            if (stream.happens(chance) && terrain.at(cell) == Tile::Floor &&
                !isBesideDoor(cell, terrain)) {
                terrain.set(cell, Tile::Door);
            }
        });
    }
}

} // namespace frostline
