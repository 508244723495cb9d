#pragma once

#include "core/base/named_enum.h"
#include "core/content/entity.h"
#include "core/content/spawn_table.h"
#include "core/content/status.h"

#include <optional>

namespace frostline {

inline constexpr int maxRowLength = 12;

enum class SeatType { Fixed, Patrol, Chaser, Evader, Skirmisher };
std::span<const EnumName> namesOf(SeatType);

struct Seat {
    SeatType type = SeatType::Fixed;
    int position = 7;
    int speed = 2;
};

/// A template and a label: no rule reads it.
enum class IntentStyle { Heavy, Flurry, Warding, Corrosive };
std::span<const EnumName> namesOf(IntentStyle);

enum class IntentOrder { Drawn, HeavyFirst, HeavyLast };
std::span<const EnumName> namesOf(IntentOrder);

struct Intent : Entity {
    int weight = 1;
    std::string effects;
};

struct Intents {
    IntentStyle style = IntentStyle::Flurry;
    int count = 2;
    IntentOrder order = IntentOrder::Drawn;
    Table<Intent> pool;
};

enum class RoamingMode { Guard, Wander };
std::span<const EnumName> namesOf(RoamingMode);

struct Roaming {
    RoamingMode mode = RoamingMode::Wander;
    /// The share of its HP under which it runs from the player.
    Decimal fleeBelow;
};

struct Enemy : DrawnEntity {
    int hp = 10;
    int attack = 1;
    int defence = 0;
    int speed = 100;
    /// A factor on the damage of its Intents.
    Decimal power = Decimal::whole(1);
    Rarity rarity = Rarity::Common;
    std::string onVictory;
    Roaming roaming;
    Seat seat;
    /// Without them the enemy is vermin, and fights only by bumps.
    std::optional<Intents> intents;
    Table<Trait> traits;
    Drops drops;
};

inline constexpr int maxEncounterSize = 12;

/// A group of enemies that is placed as one, and stands guard together.
struct Encounter : Entity {
    Rarity rarity = Rarity::Common;
    /// How many of each.
    Table<int> enemies;
};

} // namespace frostline
