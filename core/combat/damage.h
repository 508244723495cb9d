#pragma once

#include "core/base/decimal.h"
#include "core/effects/effect.h"

namespace frostline {

/// Damage times a status's factor, rounded down.
constexpr int scaledDamage(int amount, Decimal factor) {
    return static_cast<int>(
        std::clamp<std::int64_t>(amount * factor.millionths / Decimal::one, 0, maxAmount));
}

} // namespace frostline
