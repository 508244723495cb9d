#pragma once

#include <span>
#include <string_view>

namespace frostline::test {

/// Hands any bytes to one reader, and uses what that accepts as the product would. It aborts if a
/// promise about the result is broken.
struct FuzzTarget {
    std::string_view name;
    void (*run)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace frostline::test
