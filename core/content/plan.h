#pragma once

#include "core/content/spawn_table.h"
#include "core/content/tile.h"

namespace frostline {

inline constexpr int maxPlanRooms = 32;
inline constexpr int maxPlanPassages = 96;

enum class RoomRole { Plain, Start, Stairs };
std::span<const EnumName> namesOf(RoomRole);

struct PlanRoom {
    RoomRole role = RoomRole::Plain;
    KeyLetter key = KeyLetter::None;
    /// Of each side, without walls. With a `maxSize` of 0 its passages decide.
    int minSize = 4;
    int maxSize = 0;
    /// In place of a size.
    std::string vault;
    /// One that is always here.
    std::string object;
    /// With an empty table, they draw from the zone's.
    SpawnTable monsters;
    SpawnTable loot;
    SpawnTable objects;
    /// Where the editor draws it; both 0 if it has no place yet.
    int x = 0;
    int y = 0;
};

struct Passage {
    /// Rooms of the same plan.
    std::string from;
    std::string to;
    LockLetter lock = LockLetter::None;
};

/// A floor as a graph, which is laid out anew for each seed.
struct Plan : Entity {
    Chance doorChance = Chance::percent(50);
    Table<PlanRoom> rooms;
    Table<Passage> passages;
};

} // namespace frostline
