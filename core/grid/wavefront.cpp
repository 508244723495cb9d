#include "core/grid/wavefront.h"

#include "core/grid/paths.h"

#include <algorithm>
#include <tuple>

namespace frostline {
namespace {

using Word = BitGrid::Word;
constexpr int lastBit = BitGrid::wordBits - 1;

constexpr Word beside(Word cells) {
    return cells << 1 | cells >> 1;
}

/// Takes a step from the cells of `from`, within each of `count` words, and gives the union of the
/// cells stepped from. A cell is entered from the side only if it is passable in both rows, and
/// from a cell that is too: between two rows that is the diagonal rule. The compiler does several
/// words at once, since no pointer overlaps another.
[[gnu::noinline]] Word spread(const Word* __restrict from, const Word* __restrict open,
                              Word* __restrict unreached, Word* __restrict front,
                              Word* __restrict reached, std::ptrdiff_t stride, std::ptrdiff_t count,
                              Word diagonals) {
    Word sources = 0;
    for (std::ptrdiff_t at = 0; at < count; ++at) {
        const Word down = from[at - stride] & open[at];
        const Word up = from[at + stride] & open[at];
        const Word slanting = (beside(down) & open[at - stride]) | (beside(up) & open[at + stride]);
        const Word fresh = (down | up | beside(from[at]) | (slanting & diagonals)) & unreached[at];
        front[at] = fresh;
        unreached[at] ^= fresh;
        reached[at] |= fresh;
        sources |= from[at];
    }
    return sources;
}

} // namespace

Wavefront::Wavefront(const BitGrid& passable, Steps steps)
    : passable_(passable), diagonals_(steps == Steps::StraightAndDiagonal ? ~Word{0} : 0),
      stride_(passable.wordsPerRow()), words_(startOf(PlaneCount)),
      bottommost_(passable.height() - 1) {
    if (passable.height() > 0) {
        std::copy_n(passable.row(0).data(), passable.height() * stride_, words(Open));
    }
}

void Wavefront::startFrom(std::span<const Rect> origins) {
    const std::ptrdiff_t first = topmost_ * stride_;
    const std::ptrdiff_t count = (bottommost_ + 1) * stride_ - first;
    std::copy_n(words(Open) + first, count, words(Unreached) + first);
    for (int plane = Front; plane < PlaneCount && bottom_ >= 0; ++plane) {
        std::fill_n(words(plane) + first, count, 0);
    }
    stepCount_ = 0;
    top_ = origins.empty() ? 0 : origins.front().top;
    bottom_ = top_;
    for (const Rect area : origins) {
        top_ = std::min(top_, area.top);
        bottom_ = std::max(bottom_, area.bottom);
        for (int index = area.left / BitGrid::wordBits; index <= area.right / BitGrid::wordBits;
             ++index) {
            const Word cells = BitGrid::columnsOf(area, index);
            for (int y = area.top; y <= area.bottom; ++y) {
                words(Unreached)[y * stride_ + index] &= ~cells;
                words(Front)[y * stride_ + index] |= cells;
                words(Reached)[y * stride_ + index] |= cells;
            }
        }
    }
    topmost_ = top_;
    bottommost_ = bottom_;
}

bool Wavefront::advance() {
    top_ = std::max(top_ - 1, 0);
    bottom_ = std::min(bottom_ + 1, passable_.height() - 1);
    topmost_ = std::min(topmost_, top_);
    bottommost_ = std::max(bottommost_, bottom_);

    const Word* from = words(Reached + stepCount_ % 3);
    Word* reached = words(Reached + ++stepCount_ % 3);
    Word* front = words(Front);
    std::ptrdiff_t first = top_ * stride_;
    std::ptrdiff_t last = (bottom_ + 1) * stride_ - 1;
    const Word sources =
        spread(from + first, words(Open) + first, words(Unreached) + first, front + first,
               reached + first, stride_, last + 1 - first, diagonals_);
    if (stride_ > 1 && (sources & (Word{1} << lastBit | 1)) != 0) {
        spreadBetweenWords(from, reached);
    }

    while (first <= last && front[first] == 0) {
        ++first;
    }
    if (first > last) {
        return false;
    }
    while (front[last] == 0) {
        --last;
    }
    top_ = static_cast<int>(first) / static_cast<int>(stride_);
    bottom_ = static_cast<int>(last) / static_cast<int>(stride_);
    return true;
}

void Wavefront::spreadBetweenWords(const Word* from, Word* reached) {
    const Word* open = words(Open);
    Word* unreached = words(Unreached);
    Word* front = words(Front);
    const auto spreadInto = [&](std::ptrdiff_t at, std::ptrdiff_t source, auto across) {
        const auto slanting = [&](std::ptrdiff_t rows) {
            return across(from[source + rows] & open[source]) & open[at + rows] & diagonals_;
        };
        const Word fresh =
            (across(from[source]) | slanting(-stride_) | slanting(stride_)) & unreached[at];
        front[at] |= fresh;
        unreached[at] ^= fresh;
        reached[at] |= fresh;
    };
    for (std::ptrdiff_t column = 1; column < stride_; ++column) {
        for (std::ptrdiff_t at = top_ * stride_ + column; at < (bottom_ + 1) * stride_;
             at += stride_) {
            spreadInto(at, at - 1, [](Word cells) { return cells >> lastBit; });
            spreadInto(at - 1, at, [](Word cells) { return cells << lastBit; });
        }
    }
}

std::optional<Point> Wavefront::nearestOnFront(const BitGrid& goals, Point cell) const {
    const auto rank = [cell](Point goal) {
        return std::tuple(squaredDistance(cell, goal), goal.y, goal.x);
    };
    const Word* front = words_.data() + startOf(Front);
    const Word* wanted = goals.row(0).data();
    const std::ptrdiff_t end = (bottom_ + 1) * stride_;
    std::optional<Point> nearest;
    for (std::ptrdiff_t at = top_ * stride_; at < end; ++at) {
        for (Word found = front[at] & wanted[at]; found != 0; found &= found - 1) {
            const Point goal{static_cast<int>(at % stride_) * BitGrid::wordBits +
                                 std::countr_zero(found),
                             static_cast<int>(at / stride_)};
            if (!nearest || rank(goal) < rank(*nearest)) {
                nearest = goal;
            }
        }
    }
    return nearest;
}

std::vector<Direction> Wavefront::routeTo(Point cell) const {
    std::vector<Direction> route(stepCount());
    std::optional<Direction> next;
    for (int steps = stepCount(); steps > 0; --steps) {
        next = route[steps - 1] = stepInto(cell, steps, next);
        cell = cell - offsetOf(*next);
    }
    return route;
}

/// The last step to a cell that is `steps` away: straight if it can be, and then like the next.
Direction Wavefront::stepInto(Point cell, int steps, std::optional<Direction> next) const {
    const auto leadsHere = [&, before = Reached + (steps - 1) % 3](Direction direction) {
        const Point from = cell - offsetOf(direction);
        return holds(before, from) && (steps == 1 || passable_.test(from)) &&
               hasRoomToPass(passable_, from, direction);
    };
    if (next && !isDiagonal(*next) && leadsHere(*next)) {
        return *next;
    }
    const Direction first = *std::ranges::find_if(allDirections, leadsHere);
    return next && isDiagonal(*next) && isDiagonal(first) && leadsHere(*next) ? *next : first;
}

} // namespace frostline
