#include "core/generation/locked_rooms.h"

#include "core/generation/doors.h"
#include "core/grid/counted_cells.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr Chance deadEndChance = Chance::percent(60);
constexpr Chance keyBehindLockChance = Chance::percent(35);

/// The search for a side room tries smaller and smaller ones, and looks hardest for the smallest.
struct SideRoomSearch {
    int minSize = 0;
    int maxSize = 0;
    int attempts = 0;
};
constexpr SideRoomSearch sideRoomSearches[] = {{3, 5, 24}, {2, 3, 100}, {1, 2, 4000}};
constexpr int longestPassage = 3;

struct LockedRoom {
    Rect area;
    Point lock;
    /// What has to be dug to get to the room, the lock included.
    Rect passage;
};

Point scaled(Point step, int times) {
    return {step.x * times, step.y * times};
}

class Locksmith {
public:
    Locksmith(Layout& layout, std::span<const Rect> rooms, RandomStream& stream)
        : terrain_(layout.terrain), vaultCells_(layout.vaultCells), stream_(stream),
          rooms_(rooms.begin(), rooms.end()), outside_(terrain_.plainFloor().without(vaultCells_)),
          insides_(layout.lockedRooms) {
        stream_.shuffle(rooms_);
    }

    bool addRoom(int letter) {
        std::optional<LockedRoom> room;
        if (stream_.happens(deadEndChance)) {
            room = takeDeadEnd();
        }
        room = room ? room : findSideRoom();
        room = room ? room : takeDeadEnd();
        if (room) {
            build(*room, letter);
        }
        return room.has_value();
    }

    /// Comes after all the rooms, so that no key is shut in by a later lock.
    bool addKey(int letter) {
        const bool behindLock = stream_.happens(keyBehindLockChance) || !outside_.any();
        const BitGrid& places = behindLock && letter > 0 ? insides_[letter - 1] : outside_;
        if (!places.any()) {
            return false;
        }
        const Point cell = places.nthCell(stream_.below(places.count()));
        terrain_.set(cell, keyTile(letter));
        outside_.set(cell, false);
        return true;
    }

private:
    /// The next room that has one way in and nothing inside.
    std::optional<LockedRoom> takeDeadEnd() {
        while (!rooms_.empty()) {
            const Rect room = rooms_.back();
            rooms_.pop_back();
            const std::vector<Point> openings = openingsOf(room, terrain_);
            if (openings.size() == 1 && isDoorway(openings[0], terrain_) &&
                !terrain_.fixtures().anyIn(room)) {
                return LockedRoom{room, openings[0]};
            }
        }
        return std::nullopt;
    }

    std::optional<LockedRoom> findSideRoom() {
        const CountedCells byWall(outside_ & terrain_.walkable().inverted().grown());
        const int count = byWall.count();
        for (const SideRoomSearch& search : sideRoomSearches) {
            for (int attempt = 0; attempt < search.attempts && count > 0; ++attempt) {
                const Point from = byWall.nthCell(stream_.below(count));
                if (const std::optional<LockedRoom> room = sideRoomFrom(from, search)) {
                    return room;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<LockedRoom> sideRoomFrom(Point from, const SideRoomSearch& search) {
        const int length = stream_.between(search.minSize, search.maxSize);
        const int breadth = stream_.between(search.minSize, search.maxSize);
        const int offset = stream_.below(breadth);
        const int passageLength = stream_.between(1, longestPassage);
        for (const Direction direction : straightDirections) {
            const Point along = offsetOf(direction);
            const Point across{along.y, along.x};
            const Point lock = from + scaled(along, passageLength);
            const Point corner = lock + along - scaled(across, offset);
            const Rect area = Rect::spanning(corner, corner + scaled(along, length - 1) +
                                                         scaled(across, breadth - 1));
            if (isRock(Rect::spanning(from + along - across, lock + across)) &&
                isRock(area.grown(1))) {
                return LockedRoom{area, lock, Rect::spanning(from + along, lock)};
            }
        }
        return std::nullopt;
    }

    bool isRock(Rect area) const {
        return area.clippedTo(outside_.bounds()) == area && !terrain_.walkable().anyIn(area) &&
               !terrain_.transparent().anyIn(area) && !vaultCells_.anyIn(area);
    }

    void build(const LockedRoom& room, int letter) {
        BitGrid dug(terrain_.width(), terrain_.height());
        dug.fill(room.area);
        dug.fill(room.passage);
        dug.without(terrain_.walkable())
            .without(terrain_.transparent())
            .forEachCell([this](Point cell) { terrain_.set(cell, Tile::Floor); });
        terrain_.set(room.lock, lockTile(letter));
        BitGrid& inside = insides_.emplace_back(dug.width(), dug.height());
        inside.fill(room.area);
        inside &= terrain_.walkable();
        outside_ = outside_.without(dug);
        outside_.set(room.lock, false);
    }

    Terrain& terrain_;
    const BitGrid& vaultCells_;
    RandomStream& stream_;
    /// Those not yet looked at.
    std::vector<Rect> rooms_;
    /// The plain floor that needs no key.
    BitGrid outside_;
    /// The cells of each locked room, by letter.
    std::vector<BitGrid>& insides_;
};

} // namespace

bool addLockedRooms(Layout& layout, std::span<const Rect> rooms, int count, RandomStream& stream) {
    if (count == 0) {
        return true;
    }
    Locksmith locksmith(layout, rooms, stream);
    for (int letter = 0; letter < count; ++letter) {
        if (!locksmith.addRoom(letter)) {
            return false;
        }
    }
    for (int letter = 0; letter < count; ++letter) {
        if (!locksmith.addKey(letter)) {
            return false;
        }
    }
    return true;
}

} // namespace frostline
