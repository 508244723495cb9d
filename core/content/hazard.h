#pragma once

#include "core/base/named_enum.h"
#include "core/content/entity.h"

#include <cstdint>

namespace frostline {

inline constexpr int maxLayers = 99;
inline constexpr int maxCountdown = 99;

/// Which matches take a layer off a cell's cover.
enum class ClearedBy : std::uint8_t { Beside, On, Either };
std::span<const EnumName> namesOf(ClearedBy);

/// How ice or a hazard treats the gem under it.
struct Grip {
    bool blocksSwap = false;
    bool blocksMatch = false;
    bool movesWithGem = false;
    ClearedBy clearedBy = ClearedBy::Either;
};

inline constexpr Grip iceGrip{
    .blocksSwap = true, .blocksMatch = true, .clearedBy = ClearedBy::Beside};

/// Something other than ice that lands on cells of the board.
struct Hazard : DrawnEntity, Grip {
    int layers = 1;
    /// The rounds until it goes off; 0 for never.
    int countdown = 0;
    std::string onExpire;
    std::string onClear;
    Chance spawnChance;
    int minWave = 1;
};

} // namespace frostline
