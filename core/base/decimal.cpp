#include "core/base/decimal.h"

#include <cmath>

namespace frostline {

Decimal Decimal::fromDouble(double number) {
    return {std::llround(number * one)};
}

std::string Decimal::toString() const {
    const std::int64_t size = std::abs(millionths);
    std::string places = std::to_string(one + size % one).substr(1);
    while (places.size() > 1 && places.back() == '0') {
        places.pop_back();
    }
    return (millionths < 0 ? "-" : "") + std::to_string(size / one) + "." + places;
}

} // namespace frostline
