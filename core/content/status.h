#pragma once

#include "core/base/named_enum.h"
#include "core/content/entity.h"

namespace frostline {

inline constexpr int slowestSpeed = 10;
inline constexpr int fastestSpeed = 400;

/// What a status or a piece of equipment adds to its bearer's stats.
struct Modifiers {
    int attack = 0;
    int defence = 0;
    int speed = 0;
};

struct Status : DrawnEntity {
    bool harmful = true;
    Modifiers modifiers;
    /// Factors on the `damage` that the bearer deals and takes.
    Decimal damageDealt = Decimal::whole(1);
    Decimal damageTaken = Decimal::whole(1);
    /// Run each turn.
    std::string effects;
};

enum class Trigger {
    BattleStart,
    RoundStart,
    Crossed,
    Damaged,
    Death,
    RoundEnd,
    AllyDied,
    IceMelted
};
std::span<const EnumName> namesOf(Trigger);

struct Trait : Entity {
    Trigger trigger = Trigger::BattleStart;
    bool once = false;
    std::string effects;
};

} // namespace frostline
