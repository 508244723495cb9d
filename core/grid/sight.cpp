#include "core/grid/sight.h"

#include "core/grid/near_sight.h"

#include <boost/container/small_vector.hpp>

#include <algorithm>

// Symmetric shadowcasting. Each quarter of the view is scanned row by row away from the origin. A
// wall is lit if any light falls on it, and any other cell only if light falls on its centre, which
// is what makes sight symmetric.

namespace frostline {
namespace {

/// Columns per row of depth, from -1 to 1, as an exact fraction with a positive denominator.
struct Slope {
    int columns = 0;
    int rows = 1;
};

/// The light between two slopes, as it arrives at one row.
struct Beam {
    int depth = 1;
    Slope low{-1, 1};
    Slope high{1, 1};
    /// No column further from the middle than this is within the radius.
    int halfWidth = 0;
};

/// The column that the slope is in at this depth. On the edge between two, `tie` 0 gives the
/// higher and 1 the lower.
int columnAt(Slope slope, int depth, int tie) {
    // Shifted by `depth` columns, so that the dividend is not negative and the division rounds
    // down.
    return (2 * depth * (slope.columns + slope.rows) + slope.rows - tie) / (2 * slope.rows) - depth;
}

template <Direction Facing>
class Quarter {
public:
    Quarter(const BitGrid& transparent, Point origin, int radius, BitGrid& visible)
        : transparent_(transparent), visible_(visible), origin_(origin), radius_(radius) {}

    void scan() {
        beams_.push_back({.halfWidth = radius_});
        while (!beams_.empty()) {
            const Beam beam = beams_.back();
            beams_.pop_back();
            if (beam.depth <= radius_ && transparent_.contains(cellAt(beam.depth, 0))) {
                scanRow(beam);
            }
        }
    }

private:
    static constexpr Point ahead = offsetOf(Facing);
    static constexpr bool columnsRunEast = ahead.x == 0;

    Point cellAt(int depth, int column) const {
        return origin_ +
               (columnsRunEast ? Point{column, ahead.y * depth} : Point{ahead.x * depth, column});
    }

    // Cells outside the radius or the grid are skipped, because they shade only cells further out.
    void scanRow(Beam beam) {
        while (beam.halfWidth * beam.halfWidth + beam.depth * beam.depth > radius_ * radius_) {
            --beam.halfWidth;
        }
        const int middle = columnsRunEast ? origin_.x : origin_.y;
        const int side = columnsRunEast ? transparent_.width() : transparent_.height();
        const int first = std::max({columnAt(beam.low, beam.depth, 0), -beam.halfWidth, -middle});
        const int last =
            std::min({columnAt(beam.high, beam.depth, 1), beam.halfWidth, side - 1 - middle});

        int gapStart = first;
        for (int column = first; column <= last; ++column) {
            const Point cell = cellAt(beam.depth, column);
            if (!transparent_.test(cell)) {
                visible_.set(cell);
                passThrough(beam, gapStart, column - 1, gapStart > first, true);
                gapStart = column + 1;
            } else if ((column > first && column < last) || lightsCentre(beam, column)) {
                visible_.set(cell);
            }
        }
        passThrough(beam, gapStart, last, gapStart > first, false);
    }

    static bool lightsCentre(const Beam& beam, int column) {
        return column * beam.low.rows >= beam.depth * beam.low.columns &&
               column * beam.high.rows <= beam.depth * beam.high.columns;
    }

    /// Sends on the part of the beam that falls on a gap, narrowed by the walls at its ends.
    void passThrough(const Beam& beam, int first, int last, bool wallBefore, bool wallAfter) {
        if (first <= last) {
            beams_.push_back(
                {beam.depth + 1, wallBefore ? Slope{2 * first - 1, 2 * beam.depth} : beam.low,
                 wallAfter ? Slope{2 * last + 1, 2 * beam.depth} : beam.high, beam.halfWidth});
        }
    }

    const BitGrid& transparent_;
    BitGrid& visible_;
    Point origin_;
    int radius_;
    boost::container::small_vector<Beam, 16> beams_;
};

} // namespace

void computeSight(const BitGrid& transparent, Point origin, int radius, BitGrid& visible) {
    visible.clear();
    if (!transparent.contains(origin)) {
        return;
    }
    visible.set(origin);
    radius = std::clamp(radius, 0, transparent.width() + transparent.height());
    if (radius <= nearSightRadius) {
        addNearSight(transparent, origin, radius, visible);
        return;
    }
    Quarter<Direction::North>(transparent, origin, radius, visible).scan();
    Quarter<Direction::East>(transparent, origin, radius, visible).scan();
    Quarter<Direction::South>(transparent, origin, radius, visible).scan();
    Quarter<Direction::West>(transparent, origin, radius, visible).scan();
}

} // namespace frostline
