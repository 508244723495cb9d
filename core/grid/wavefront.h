#pragma once

#include "core/base/bit_grid.h"

#include <optional>
#include <span>
#include <vector>

namespace frostline {

/// A breadth-first search that moves whole words of cells at a time, in the rows of its front.
class Wavefront {
public:
    enum class Steps { Straight, StraightAndDiagonal };

    /// `passable` must outlive this, and not change.
    Wavefront(const BitGrid& passable, Steps steps);

    /// Begins a new search from the cells of these areas, which lie inside the grid.
    void startFrom(std::span<const Rect> origins);
    /// Moves the front one step on. False when nothing more can be reached.
    bool advance();

    /// How many steps the front is from the origins.
    int stepCount() const { return stepCount_; }
    bool isOnFront(Point cell) const { return holds(Front, cell); }
    /// Of the goals on the front, the nearest to `cell` as the crow flies; then in reading order.
    std::optional<Point> nearestOnFront(const BitGrid& goals, Point cell) const;
    /// A shortest route from an origin to a cell of the front, with few turns and few diagonals.
    std::vector<Direction> routeTo(Point cell) const;

private:
    using Word = BitGrid::Word;

    /// A cell that is reached in n steps is in plane `Reached + n % 3`. That is enough to tell the
    /// way back, since its neighbours are within a step of n.
    enum Plane { Open, Unreached, Front, Reached, PlaneCount = Reached + 3 };

    /// Each plane has a spare row above and below, so that no loop needs to look for the edge.
    std::ptrdiff_t startOf(int plane) const {
        return (plane * (passable_.height() + 2) + 1) * stride_;
    }
    Word* words(int plane) { return words_.data() + startOf(plane); }
    bool holds(int plane, Point cell) const {
        return passable_.contains(cell) &&
               (words_[startOf(plane) + cell.y * stride_ + (cell.x >> 6)] >> (cell.x & 63) & 1) !=
                   0;
    }
    void spreadBetweenWords(const Word* from, Word* reached);
    Direction stepInto(Point cell, int steps, std::optional<Direction> next) const;

    const BitGrid& passable_;
    /// All ones if diagonal steps are allowed.
    Word diagonals_;
    std::ptrdiff_t stride_;
    std::vector<Word> words_;
    int stepCount_ = 0;
    /// The rows of the front, and those of all that has been reached.
    int top_ = 0;
    int bottom_ = -1;
    int topmost_ = 0;
    int bottommost_;
};

} // namespace frostline
