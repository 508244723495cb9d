#include "core/grid/wavefront.h"

#include "core/grid/paths.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace frostline {
namespace {

using Word = BitGrid::Word;
constexpr int bitsPerWord = BitGrid::wordBits;

/// The cells of the pieces in the 3 × 3 block round `centre`, as nine bits in reading order.
unsigned blockAround(Point centre, std::span<const Wavefront::Piece> pieces) {
    unsigned block = 0;
    for (const Wavefront::Piece& piece : pieces) {
        const int row = piece.y - centre.y + 1;
        const int first = centre.x - 1 - piece.index * bitsPerWord;
        if (row >= 0 && row < 3 && first > -3 && first < bitsPerWord) {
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
    makeRoom(32);
    layerEnds_.reserve(32);
}

inline void Wavefront::makeRoom(std::size_t morePieces) {
    if (pieces_.size() < pieceCount_ + morePieces) {
        pieces_.resize(2 * (pieceCount_ + morePieces));
    }
}

/// It always writes a piece and keeps only a new one, because a branch here cannot be predicted.
inline void Wavefront::add(int y, int index, Word cells) {
    Word& seen = seen_.row(y)[index];
    Word& arriving = arriving_.row(y)[index];
    const Word before = arriving;
    arriving |= cells & ~seen;
    seen |= cells;
    pieces_[pieceCount_] = {y, index};
    pieceCount_ += static_cast<std::size_t>(arriving != 0) - static_cast<std::size_t>(before != 0);
}

/// Spreads a piece into its own row or one beside it. A cell is entered from the side only if it is
/// passable in both rows, and from a cell that is too: between two rows that is the diagonal rule.
inline void Wavefront::spreadInto(int y, Piece piece) {
    const std::span<const Word> from = passable_.row(piece.y);
    const std::span<const Word> into = passable_.row(y);
    const int index = piece.index;
    const Word moved = y == piece.y ? piece.cells : piece.cells & into[index];
    const Word turning = y == piece.y || steps_ == Steps::StraightAndDiagonal ? moved : 0;
    add(y, index, moved | ((turning << 1 | turning >> 1) & from[index] & into[index]));
    if ((turning & 1) != 0 && index > 0) {
        add(y, index - 1, Word{1} << (bitsPerWord - 1) & from[index - 1] & into[index - 1]);
    }
    if (turning >> (bitsPerWord - 1) != 0 && index + 1 < std::ssize(into)) {
        add(y, index + 1, 1 & from[index + 1] & into[index + 1]);
    }
}

void Wavefront::startFrom(std::span<const Rect> origins) {
    for (const Piece& piece : std::span(pieces_).first(pieceCount_)) {
        seen_.row(piece.y)[piece.index] = 0;
    }
    pieceCount_ = 0;
    layerEnds_.clear();
    for (const Rect area : origins) {
        for (int y = area.top; y <= area.bottom; ++y) {
            for (int index = area.left / bitsPerWord; index <= area.right / bitsPerWord; ++index) {
                makeRoom(1);
                add(y, index, BitGrid::columnsOf(area, index));
            }
        }
    }
    endLayer();
}

bool Wavefront::advance() {
    const std::size_t end = pieceCount_;
    for (std::size_t index = end - front().size(); index < end; ++index) {
        const Piece piece = pieces_[index];
        // It spreads into at most three words of three rows.
        makeRoom(9);
        for (int y = std::max(piece.y - 1, 0); y < std::min(piece.y + 2, passable_.height()); ++y) {
            spreadInto(y, piece);
        }
    }
    endLayer();
    return pieceCount_ > end;
}

void Wavefront::endLayer() {
    for (Piece& piece : std::span(pieces_)
                            .first(pieceCount_)
                            .subspan(layerEnds_.empty() ? 0 : layerEnds_.back())) {
        piece.cells = std::exchange(arriving_.row(piece.y)[piece.index], 0);
    }
    layerEnds_.push_back(pieceCount_);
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
            const Point goal{piece.index * bitsPerWord + std::countr_zero(found), piece.y};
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
