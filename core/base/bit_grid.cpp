#include "core/base/bit_grid.h"

#include "core/base/bits.h"

#include <cassert>
#include <functional>

namespace frostline {

BitGrid::BitGrid(int width, int height)
    : width_(width), height_(height), wordsPerRow_((width + wordBits - 1) / wordBits),
      words_(rowSize() * height) {}

void BitGrid::fill(Rect area) {
    area = area.clippedTo(bounds());
    if (area.empty()) {
        return;
    }
    for (int index = area.left / wordBits; index <= area.right / wordBits; ++index) {
        const Word columns = columnsOf(area, index);
        for (int y = area.top; y <= area.bottom; ++y) {
            row(y)[index] |= columns;
        }
    }
}

void BitGrid::clear() {
    std::fill(words_.begin(), words_.end(), Word{0});
}

int BitGrid::count() const {
    int total = 0;
    for (const Word word : words_) {
        total += countBits(word);
    }
    return total;
}

bool BitGrid::any() const {
    return std::ranges::any_of(words_, [](Word word) { return word != 0; });
}

bool BitGrid::anyIn(Rect area) const {
    area = area.clippedTo(bounds());
    if (area.empty()) {
        return false;
    }
    for (int index = area.left / wordBits; index <= area.right / wordBits; ++index) {
        const Word columns = columnsOf(area, index);
        for (int y = area.top; y <= area.bottom; ++y) {
            if ((row(y)[index] & columns) != 0) {
                return true;
            }
        }
    }
    return false;
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
    assert(bounds() == other.bounds());
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or());
    return *this;
}

BitGrid& BitGrid::operator&=(const BitGrid& other) {
    assert(bounds() == other.bounds());
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and());
    return *this;
}

BitGrid BitGrid::without(const BitGrid& other) const {
    assert(bounds() == other.bounds());
    BitGrid result = *this;
    std::ranges::transform(words_, other.words_, result.words_.begin(),
                           [](Word own, Word removed) { return own & ~removed; });
    return result;
}

BitGrid BitGrid::inverted() const {
    BitGrid result = *this;
    std::ranges::transform(words_, result.words_.begin(), std::bit_not());
    result.clearPastWidth();
    return result;
}

BitGrid BitGrid::grown() const {
    BitGrid result = *this;
    const std::size_t stride = rowSize();
    for (std::size_t first = 0; first < words_.size(); first += stride) {
        for (std::size_t index = first; index < first + stride; ++index) {
            Word added = words_[index] << 1 | words_[index] >> 1;
            added |= index > first ? words_[index - 1] >> (wordBits - 1) : 0;
            added |= index + 1 < first + stride ? words_[index + 1] << (wordBits - 1) : 0;
            added |= index >= stride ? words_[index - stride] : 0;
            added |= index + stride < words_.size() ? words_[index + stride] : 0;
            result.words_[index] |= added;
        }
    }
    result.clearPastWidth();
    return result;
}

std::vector<Point> BitGrid::cells() const {
    std::vector<Point> found;
    found.reserve(count());
    forEachCell([&](Point cell) { found.push_back(cell); });
    return found;
}

Point BitGrid::nthCell(int n) const {
    assert(n >= 0 && n < count());
    const int bit = nthBit(words_, n);
    const int bitsPerRow = wordsPerRow_ * wordBits;
    return {bit % bitsPerRow, bit / bitsPerRow};
}

void BitGrid::clearPastWidth() {
    if (width_ % wordBits == 0) {
        return;
    }
    for (int y = 0; y < height_; ++y) {
        row(y).back() &= bitOf(width_) - 1;
    }
}

} // namespace frostline
