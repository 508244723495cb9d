#pragma once

#include "core/base/bit_grid.h"

#include <optional>
#include <span>
#include <vector>

namespace frostline {

/// A breadth-first search that moves a word of cells at a time and touches only the words on its
/// front, so that a short search is cheap on any floor.
class Wavefront {
public:
    enum class Steps { Straight, StraightAndDiagonal };

    /// Some of the cells of one word of a BitGrid.
    struct Piece {
        int y = 0;
        int index = 0;
        BitGrid::Word cells = 0;
    };

    /// `passable` must outlive this.
    Wavefront(const BitGrid& passable, Steps steps);

    /// Begins a new search from the cells of these areas, which lie inside the grid.
    void startFrom(std::span<const Rect> origins);
    /// Moves the front one step on. False when nothing more can be reached.
    bool advance();

    /// How many steps the front is from the origins.
    int stepCount() const { return static_cast<int>(layerEnds_.size()) - 1; }
    bool hasReached(Point cell) const { return seen_.test(cell); }
    /// Of the goals on the front, the nearest to `cell` as the crow flies; then in reading order.
    std::optional<Point> nearestOnFront(const BitGrid& goals, Point cell) const;

    /// A shortest route from an origin to a cell of the front, with few turns and few diagonals.
    std::vector<Direction> routeTo(Point cell) const;

private:
    std::span<const Piece> layer(int steps) const;
    std::span<const Piece> front() const { return layer(stepCount()); }
    void makeRoom(std::size_t morePieces);
    void add(int y, int index, BitGrid::Word cells);
    void spreadInto(int y, Piece piece);
    void endLayer();
    Direction stepInto(Point cell, int steps, std::optional<Direction> next) const;

    const BitGrid& passable_;
    Steps steps_;
    BitGrid seen_;
    /// The layer being made, so that it gets only one piece for each word.
    BitGrid arriving_;
    /// The first `pieceCount_` are in use, and the rest is room for `add`.
    std::vector<Piece> pieces_;
    std::size_t pieceCount_ = 0;
    std::vector<std::size_t> layerEnds_;
};

} // namespace frostline
