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

void BitGrid::addRows(const BitGrid& other, int top, int bottom) {
    assert(bounds() == other.bounds());
    const std::size_t first = wordIndexOf({0, std::clamp(top, 0, height_)});
    const std::size_t end = wordIndexOf({0, std::clamp(bottom + 1, 0, height_)});
    for (std::size_t index = first; index < end; ++index) {
        words_[index] |= other.words_[index];
    }
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
    addRows(other, 0, height_);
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
    const std::size_t size = words_.size();
    const Word* own = words_.data();
    Word* grown = result.words_.data();
    for (std::size_t index = 0; index < size; ++index) {
        grown[index] |= own[index] << 1 | own[index] >> 1;
    }
    for (std::size_t index = stride; index < size; ++index) {
        grown[index] |= own[index - stride];
        grown[index - stride] |= own[index];
    }
    for (std::size_t column = 1; column < stride; ++column) {
        for (std::size_t index = column; index < size; index += stride) {
            grown[index] |= own[index - 1] >> (wordBits - 1);
            grown[index - 1] |= own[index] << (wordBits - 1);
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
