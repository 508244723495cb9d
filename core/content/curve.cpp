#include "core/content/curve.h"

#include "core/base/arithmetic.h"

namespace frostline {

int Curve::at(int depth) const {
    if (isConstant()) {
        return constant_;
    }
    const auto after = points_.upper_bound(depth);
    if (after == points_.begin()) {
        return after->second;
    }
    const auto [fromDepth, fromValue] = *std::prev(after);
    if (after == points_.end()) {
        return fromValue;
    }
    const std::int64_t rise = std::int64_t{after->second} - fromValue;
    const std::int64_t run = std::int64_t{after->first} - fromDepth;
    return static_cast<int>(fromValue + divideDown(rise * (std::int64_t{depth} - fromDepth), run));
}

} // namespace frostline
