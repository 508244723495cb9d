#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace frostline {

struct Seed {
    std::uint64_t value = 0;

    /// The decimal number, which `parseSeed` reads back as the same seed.
    std::string toString() const { return std::to_string(value); }

    friend constexpr auto operator<=>(Seed, Seed) = default;
};

/// Reads a seed as a person types it. Spaces around it are dropped and full-width digits are
/// digits; a decimal number below 2^64 is itself and other text is hashed. Empty text is no seed.
std::optional<Seed> parseSeed(std::string_view text);

/// The seeds from `first` to `last`, both included.
struct SeedRange {
    Seed first;
    Seed last;

    /// Never 0: `parseSeedRange` refuses the one range whose size does not fit.
    std::uint64_t size() const { return last.value - first.value + 1; }
    Seed operator[](std::uint64_t index) const { return {first.value + index}; }
};

/// Reads `A..B`, two numbers in rising order, or a single seed of any form.
std::optional<SeedRange> parseSeedRange(std::string_view text);

} // namespace frostline
