#pragma once

#include "core/base/named_enum.h"
#include "core/content/entity.h"
#include "core/content/spawn_table.h"

#include <optional>

namespace frostline {

// The ranges of these fields are in zone_fields.cpp.

enum class Generator { Rooms, Bsp, Caves, Walk, Plan };
std::span<const EnumName> namesOf(Generator);

struct RoomsParameters {
    /// Up to this many: a floor that has no space for more gets fewer.
    Curve count{9};
    /// The length of a room's side, without its walls.
    Curve minSize{4};
    Curve maxSize{10};
    /// Corridors beyond those that join all rooms.
    Curve loops{2};
    Chance doorChance = Chance::percent(50);
};

struct BspParameters {
    /// No part is split into pieces with a shorter side than this.
    Curve minLeaf{10};
    Curve minRoom{4};
    Curve loops{1};
    Chance doorChance = Chance::percent(50);
};

struct CavesParameters {
    Chance wallChance = Chance::percent(45);
    int passes = 4;
    /// Smaller pockets are filled in rather than joined to the rest.
    int minRegion = 8;
};

struct WalkParameters {
    /// The share of the cells inside the border that the walk digs out.
    Chance floorShare = Chance::percent(35);
    Chance turnChance = Chance::percent(50);
};

struct ZoneIce {
    Chance spawnChance = Chance::percent(10);
};

/// A range of depths with one generator and one set of tables.
struct Zone : DrawnEntity {
    int firstDepth = 1;
    int lastDepth = 1;
    Curve width{80};
    Curve height{50};
    Curve sight{8};
    Generator generator = Generator::Rooms;
    RoomsParameters rooms;
    BspParameters bsp;
    CavesParameters caves;
    WalkParameters walk;
    Table<Curve> plans;
    /// A condition on its generated floors; empty for none.
    std::string require;
    /// Locked rooms, each with its key.
    Curve locks{0};
    Curve chasms{0};
    /// Up to this many: one that does not fit is left out.
    SpawnTable vaults;
    /// By level id: the depth that is this level rather than generated.
    Table<int> levels;
    SpawnTable monsters;
    SpawnTable loot;
    SpawnTable objects;
    /// The enemy or encounter that bars the stairs of the last depth, if any.
    std::string boss;
    /// Both stand in for the project's spawn chances.
    std::optional<ZoneIce> ice;
    Table<Chance> hazards;
};

} // namespace frostline
