#pragma once

#include "core/base/decimal.h"
#include "core/base/named_enum.h"
#include "core/content/curve.h"
#include "core/content/entity.h"
#include "core/content/table.h"

namespace frostline {

inline constexpr int maxWeight = 100'000;
inline constexpr int maxTierWeight = 1000;

enum class Rarity { Common, Uncommon, Rare };
std::span<const EnumName> namesOf(Rarity);

/// What each tier multiplies its entities' weights by, in every table.
struct RarityTiers {
    Curve common{100};
    Curve uncommon{40};
    Curve rare{15};

    const Curve& of(Rarity rarity) const {
        return rarity == Rarity::Common ? common : rarity == Rarity::Uncommon ? uncommon : rare;
    }
};

/// How many things a floor gets, and the weights by which each is chosen.
struct SpawnTable {
    Curve count{0};
    Table<Curve> table;

    friend bool operator==(const SpawnTable&, const SpawnTable&) = default;
};

/// Weight tables under one id, which may be an entry of any other weight table. That one draws from
/// the part of its own kind.
struct NamedTable : Entity {
    Table<Curve> monsters;
    Table<Curve> items;
    Table<Curve> pages;
    Table<Curve> vaults;
    Table<Curve> objects;
    Table<Curve> plans;
};

/// What an enemy may leave where it dies.
struct Drops {
    Chance chance;
    Table<Curve> table;
};

} // namespace frostline
