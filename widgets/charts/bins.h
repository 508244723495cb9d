#pragma once

#include <cstdint>

namespace frostline {

/// Equal runs of whole numbers that start on round ones: the bins or the ticks of an axis.
struct Bins {
    std::int64_t first = 0;
    /// 1, 2 or 5 times a power of ten.
    std::int64_t width = 1;
    int count = 1;

    /// The narrowest that hold `low` to `high` in no more than `most`, which is at least 2.
    static Bins covering(std::int64_t low, std::int64_t high, int most);

    int indexOf(std::int64_t value) const { return static_cast<int>((value - first) / width); }
    std::int64_t lowOf(int index) const { return first + index * width; }
    std::int64_t highOf(int index) const { return lowOf(index + 1) - 1; }
};

} // namespace frostline
