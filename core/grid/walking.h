#pragma once

#include "core/base/bit_grid.h"

#include <boost/iterator/iterator_facade.hpp>

/// The edges of graphs that are worked out on demand, for Boost.Graph to search. A `Place` is a
/// cell, perhaps with more.
namespace frostline::walking {

template <class Place>
struct Step {
    Place from;
    Direction direction = Direction::North;

    friend bool operator==(Step, Step) = default;
};

/// The steps out of a place, given as a bit for each Direction.
template <class Place>
class StepIterator : public boost::iterator_facade<StepIterator<Place>, Step<Place>,
                                                   boost::forward_traversal_tag, Step<Place>> {
public:
    StepIterator() = default;
    StepIterator(Place from, unsigned directions) : from_(from), directions_(directions) {}

private:
    friend boost::iterator_core_access;

    Step<Place> dereference() const {
        return {from_, allDirections[std::countr_zero(directions_)]};
    }
    void increment() { directions_ &= directions_ - 1; }
    bool equal(const StepIterator& other) const { return directions_ == other.directions_; }

    Place from_;
    unsigned directions_ = 0;
};

/// A cell's neighbours in a set, a bit for each Direction. Corner n lies between sides n and n + 1.
struct Neighbours {
    unsigned sides = 0;
    unsigned corners = 0;

    Neighbours(const BitGrid& cells, Point cell) {
        const auto rowOfThree = [&](int y) {
            return static_cast<unsigned>(cells.bitsFrom({cell.x - 1, y}) & 0b111);
        };
        const unsigned above = rowOfThree(cell.y - 1);
        const unsigned level = rowOfThree(cell.y);
        const unsigned below = rowOfThree(cell.y + 1);
        sides = (above >> 1 & 1) | level >> 2 << 1 | (below & 2) << 1 | (level & 1) << 3;
        corners = above >> 2 | below >> 2 << 1 | (below & 1) << 2 | (above & 1) << 3;
    }

    /// The corners that are in the set together with both their sides.
    unsigned openCorners() const { return corners & sides & (sides >> 1 | sides << 3); }
    /// `canStep` in all directions at once.
    unsigned steps() const { return sides | openCorners() << 4; }
};

} // namespace frostline::walking
