#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace frostline {

/// A number with six decimal places, held as an integer so that every machine agrees on it.
struct Decimal {
    static constexpr std::int64_t one = 1'000'000;

    std::int64_t millionths = 0;

    static constexpr Decimal whole(std::int64_t number) { return {number * one}; }
    static constexpr Decimal percent(std::int64_t number) { return {number * one / 100}; }

    /// The nearest Decimal. For files and forms only: rules never touch floating point.
    static Decimal fromDouble(double number);
    /// For drawing and forms only.
    double toDouble() const { return static_cast<double>(millionths) / one; }
    /// With as few decimal places as it needs, and at least one: "0.1", "1.0".
    std::string toString() const;

    friend constexpr auto operator<=>(Decimal, Decimal) = default;
};

/// A probability from 0 to 1, so `millionths` is parts per million.
using Chance = Decimal;

} // namespace frostline
