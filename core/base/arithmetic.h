#pragma once

#include <cstdint>

namespace frostline {

/// Division as the rules define it: it rounds down, and by zero gives 0.
constexpr std::int64_t divideDown(std::int64_t dividend, std::int64_t divisor) {
    if (divisor == 0) {
        return 0;
    }
    const bool roundedUp = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
    return dividend / divisor - (roundedUp ? 1 : 0);
}

} // namespace frostline
