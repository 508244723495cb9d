#include "core/dungeon/wavefront.h"

#include "core/dungeon/paths.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace frostline {
namespace {

using Word = BitGrid::Word;
constexpr int wordBits = BitGrid::wordBits;

/// The cells of the pieces in the 3 × 3 block round `centre`, as nine bits in reading order.
unsigned blockAround(Point centre, std::span<const Wavefront::Piece> pieces) {
    unsigned block = 0;
    for (const Wavefront::Piece& piece : pieces) {
        const int row = piece.y - centre.y + 1;
        const int first = centre.x - 1 - piece.index * wordBits;
        if (row >= 0 && row < 3 && first > -3 && first < wordBits) {
            const Word cells = first < 0 ? piece.cells << -first : piece.cells >> first;
            block |= static_cast<unsigned>(cells & 0b111) << 3 * row;
        }
    }
    return block;
}

} // namespace

Wavefront::Wavefront(const BitGrid& passable, Steps steps)
    : passable_(passable), steps_(steps), seen_(passable.width(), passable.height()),
      arriving_(seen_) {
    pieces_.reserve(64);
    layerEnds_.reserve(32);
}

inline void Wavefront::add(int y, int index, Word cells) {
    Word& seen = seen_.row(y)[index];
    cells &= ~seen;
    if (cells != 0) {
        Word& arriving = arriving_.row(y)[index];
        if (arriving == 0) {
            pieces_.push_back({y, index});
        }
        arriving |= cells;
        seen |= cells;
    }
}

/// Adds the cells left and right of the piece that are passable both in its row and in row `fromY`,
/// which for a piece that has just moved up or down from there is the diagonal rule.
inline void Wavefront::spreadSideways(Piece piece, int fromY) {
    const auto addPassable = [&](int index, Word cells) {
        add(piece.y, index, cells & passable_.row(piece.y)[index] & passable_.row(fromY)[index]);
    };
    addPassable(piece.index, piece.cells << 1 | piece.cells >> 1);
    if ((piece.cells & 1) != 0 && piece.index > 0) {
        addPassable(piece.index - 1, Word{1} << (wordBits - 1));
    }
    if (piece.cells >> (wordBits - 1) != 0 && piece.index + 1 < passable_.wordsPerRow()) {
        addPassable(piece.index + 1, 1);
    }
}

inline void Wavefront::spread(Piece piece) {
    spreadSideways(piece, piece.y);
    for (const int y : {piece.y - 1, piece.y + 1}) {
        if (y >= 0 && y < passable_.height()) {
            const Word moved = piece.cells & passable_.row(y)[piece.index];
            add(y, piece.index, moved);
            if (steps_ == Steps::StraightAndDiagonal) {
                spreadSideways({y, piece.index, moved}, piece.y);
            }
        }
    }
}

void Wavefront::startFrom(std::span<const Rect> origins) {
    for (const Piece& piece : pieces_) {
        seen_.row(piece.y)[piece.index] = 0;
    }
    pieces_.clear();
    layerEnds_.clear();
    for (const Rect area : origins) {
        for (int y = area.top; y <= area.bottom; ++y) {
            for (int index = area.left / wordBits; index <= area.right / wordBits; ++index) {
                add(y, index, BitGrid::columnsOf(area, index));
            }
        }
    }
    endLayer();
}

bool Wavefront::advance() {
    const std::size_t end = pieces_.size();
    for (std::size_t index = end - front().size(); index < end; ++index) {
        spread(pieces_[index]);
    }
    endLayer();
    return pieces_.size() > end;
}

void Wavefront::endLayer() {
    for (Piece& piece : std::span(pieces_).subspan(layerEnds_.empty() ? 0 : layerEnds_.back())) {
        piece.cells = std::exchange(arriving_.row(piece.y)[piece.index], 0);
    }
    layerEnds_.push_back(pieces_.size());
}

std::span<const Wavefront::Piece> Wavefront::layer(int steps) const {
    return std::span(pieces_)
        .first(layerEnds_[steps])
        .subspan(steps > 0 ? layerEnds_[steps - 1] : 0);
}

std::optional<Point> Wavefront::nearestOnFront(const BitGrid& goals, Point cell) const {
    const auto rank = [cell](Point goal) {
        return std::tuple(squaredDistance(cell, goal), goal.y, goal.x);
    };
    std::optional<Point> nearest;
    for (const Piece& piece : front()) {
        Word found = piece.cells & goals.row(piece.y)[piece.index];
        for (; found != 0; found &= found - 1) {
            const Point goal{piece.index * wordBits + std::countr_zero(found), piece.y};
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
    const unsigned before = blockAround(cell, layer(steps - 1));
    const auto leadsHere = [&](Direction direction) {
        const Point step = offsetOf(direction);
        return (before >> (3 * (1 - step.y) + 1 - step.x) & 1) != 0 &&
               hasRoomToPass(passable_, cell - step, direction);
    };
    const Direction first = *std::ranges::find_if(allDirections, leadsHere);
    return next && isDiagonal(*next) == isDiagonal(first) && leadsHere(*next) ? *next : first;
}

} // namespace frostline
