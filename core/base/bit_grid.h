#pragma once

#include "core/base/point.h"
#include "core/base/rect.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace frostline {

/// A set of cells of a rectangle, in rows of 64-bit words, so that most work is done 64 cells at a
/// time. Grids that are combined must have the same size.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    BitGrid() = default;
    /// With no cell set.
    BitGrid(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return Rect::at({}, width_, height_); }

    bool contains(Point cell) const {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width_) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(height_);
    }

    /// False outside the grid.
    bool test(Point cell) const {
        return contains(cell) && (words_[wordIndexOf(cell)] & bitOf(cell.x)) != 0;
    }
    /// The cell must be inside the grid.
    void set(Point cell, bool value = true) {
        Word& word = words_[wordIndexOf(cell)];
        word = value ? word | bitOf(cell.x) : word & ~bitOf(cell.x);
    }
    /// Sets the part of the area that is inside the grid.
    void fill(Rect area);
    void clear();

    int count() const;
    bool any() const;
    bool anyIn(Rect area) const;

    /// As `|=`, for the rows from `top` to `bottom`, which may lie outside the grid.
    void addRows(const BitGrid& other, int top, int bottom);
    BitGrid& operator|=(const BitGrid& other);
    BitGrid& operator&=(const BitGrid& other);
    friend BitGrid operator|(BitGrid a, const BitGrid& b) { return std::move(a |= b); }
    friend BitGrid operator&(BitGrid a, const BitGrid& b) { return std::move(a &= b); }
    [[nodiscard]] BitGrid without(const BitGrid& other) const;
    [[nodiscard]] BitGrid inverted() const;
    /// With the cells above, below, left and right of its own.
    [[nodiscard]] BitGrid grown() const;

    /// In reading order.
    std::vector<Point> cells() const;
    /// `cells()[n]`, without making the list. There must be such a cell.
    Point nthCell(int n) const;

    /// Calls `visit(Point)` for each cell, in reading order.
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int index = 0; index < wordsPerRow_; ++index) {
                for (Word word = row(y)[index]; word != 0; word &= word - 1) {
                    visit(Point{index * wordBits + std::countr_zero(word), y});
                }
            }
        }
    }

    /// Calls `visit(y, left, right)` for each longest run of cells in a row, in reading order.
    template <class Visit>
    void forEachSpan(Visit visit) const {
        for (int y = 0; y < height_; ++y) {
            int left = -1;
            for (int index = 0; index < wordsPerRow_; ++index) {
                const Word word = row(y)[index];
                Word edges = word ^ (word << 1 | (left >= 0 ? 1 : 0));
                for (; edges != 0; edges &= edges - 1) {
                    const int x = index * wordBits + std::countr_zero(edges);
                    if (left >= 0) {
                        visit(y, left, x - 1);
                    }
                    left = left >= 0 ? -1 : x;
                }
            }
            if (left >= 0) {
                visit(y, left, width_ - 1);
            }
        }
    }

    int wordsPerRow() const { return wordsPerRow_; }
    /// Cell x is bit x % 64 of word x / 64. Bits past the width must be left at 0.
    std::span<Word> row(int y) { return {words_.data() + wordIndexOf({0, y}), rowSize()}; }
    std::span<const Word> row(int y) const {
        return {words_.data() + wordIndexOf({0, y}), rowSize()};
    }

    /// The 64 cells from `first` rightwards, with `first` in the lowest bit and 0 outside the grid.
    Word bitsFrom(Point first) const {
        if (first.y < 0 || first.y >= height_) {
            return 0;
        }
        const auto wordAt = [words = row(first.y)](int index) {
            return static_cast<std::size_t>(index) < words.size() ? words[index] : 0;
        };
        const int index = first.x >> 6;
        const int shift = first.x & (wordBits - 1);
        return wordAt(index) >> shift | (wordAt(index + 1) << 1) << (wordBits - 1 - shift);
    }

    /// The bits of a row's word `index` that lie in the area's columns. There must be some.
    static Word columnsOf(Rect area, int index) {
        const int first = std::max(area.left - index * wordBits, 0);
        const int last = std::min(area.right - index * wordBits, wordBits - 1);
        return ~Word{0} << first & ~Word{0} >> (wordBits - 1 - last);
    }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    static Word bitOf(int x) { return Word{1} << (x & (wordBits - 1)); }
    std::size_t rowSize() const { return static_cast<std::size_t>(wordsPerRow_); }
    std::size_t wordIndexOf(Point cell) const {
        return cell.y * rowSize() + static_cast<unsigned>(cell.x) / wordBits;
    }
    void clearPastWidth();

    int width_ = 0;
    int height_ = 0;
    int wordsPerRow_ = 0;
    std::vector<Word> words_;
};

} // namespace frostline
