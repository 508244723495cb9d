#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace frostline {

/// As `std::popcount`, which is a slow call into a library wherever the compiler may not assume the
/// instruction. This sums pairs of bits, then fours, then bytes.
constexpr int countBits(std::uint64_t word) {
    word -= word >> 1 & 0x5555'5555'5555'5555;
    word = (word & 0x3333'3333'3333'3333) + (word >> 2 & 0x3333'3333'3333'3333);
    word = (word + (word >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
    return static_cast<int>(word * 0x0101'0101'0101'0101 >> 56);
}

/// The place of the set bit that has `n` before it, counting from the lowest bit of the first word.
/// There must be such a bit.
constexpr int nthBit(std::span<const std::uint64_t> words, int n) {
    int index = 0;
    for (; n >= countBits(words[index]); ++index) {
        n -= countBits(words[index]);
    }
    std::uint64_t word = words[index];
    for (; n > 0; --n) {
        word &= word - 1;
    }
    return index * 64 + std::countr_zero(word);
}

} // namespace frostline
