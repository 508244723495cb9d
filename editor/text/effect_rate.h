#pragma once

#include "core/effects/effect.h"

#include <map>

namespace frostline {

/// The variables whose values are known before the effects run.
using KnownValues = std::map<Variable, int>;

/// An amount that can be said without a formula: `base`, and `step` more for each `per` of a
/// variable. It is the amount wherever the variable is not negative, once both are held to their
/// range.
struct EffectRate {
    int base = 0;
    /// Absent for a plain number.
    std::optional<Variable> variable;
    int step = 0;
    int per = 1;
};

/// Absent if the amount has a counter or several unknowns, or does not grow evenly with its one.
std::optional<EffectRate> rateOf(const Expression& amount, const KnownValues& known);

} // namespace frostline
