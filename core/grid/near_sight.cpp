// The edges of all the cells that can cast a shadow cut a quarter of the view into 63 rays, each of
// which is wholly lit or wholly dark. So the light is a bit a ray, and a cell needs no arithmetic.

#include "core/grid/near_sight.h"

#include <algorithm>
#include <array>

namespace frostline {
namespace {

using Rays = std::uint64_t;
constexpr int reach = nearSightRadius;
constexpr int span = 2 * reach + 1;

/// A slope of one column a row, in units that make the slope of every edge and centre whole.
constexpr int diagonal = 5040;

constexpr int edgeBefore(int depth, int column) {
    return (2 * column - 1) * diagonal / (2 * depth);
}

/// In order: ray n lies between slopes n and n + 1.
constexpr std::array<int, 64> raySlopes = [] {
    std::array<int, 64> slopes{-diagonal, diagonal};
    auto end = slopes.begin() + 2;
    for (int depth = 1; depth < reach; ++depth) {
        for (int column = 1 - depth; column <= depth; ++column) {
            if (std::find(slopes.begin(), end, edgeBefore(depth, column)) == end) {
                *end++ = edgeBefore(depth, column);
            }
        }
    }
    std::sort(slopes.begin(), slopes.end());
    return slopes;
}();

constexpr Rays raysBetween(int low, int high) {
    Rays rays = 0;
    for (std::size_t ray = 0; ray + 1 < raySlopes.size(); ++ray) {
        rays |= raySlopes[ray] < high && raySlopes[ray + 1] > low ? Rays{1} << ray : 0;
    }
    return rays;
}

struct Optics {
    Rays litBy = 0;
    Rays stopped = 0;
};

/// By depth, by column from `-reach`, and then for a wall and for a transparent cell.
constexpr auto optics = [] {
    std::array<std::array<std::array<Optics, 2>, span>, reach + 1> table{};
    for (int depth = 1; depth <= reach; ++depth) {
        for (int column = -depth; column <= depth; ++column) {
            const int centre = column * diagonal / depth;
            const Rays whole =
                raysBetween(edgeBefore(depth, column), edgeBefore(depth, column + 1));
            table[depth][reach + column] = {
                {{whole, whole}, {raysBetween(centre - 1, centre + 1)}}};
        }
    }
    return table;
}();

/// The cells round the origin, which is in the middle: a word a row and a bit a cell.
using Window = std::array<std::uint32_t, span>;

/// By radius.
constexpr auto discs = [] {
    std::array<Window, reach + 1> table{};
    for (int radius = 0; radius <= reach; ++radius) {
        for (int y = 0; y < span; ++y) {
            for (int x = 0; x < span; ++x) {
                const bool isInside = squaredDistance({x, y}, {reach, reach}) <= radius * radius;
                table[radius][y] |= isInside ? 1U << x : 0;
            }
        }
    }
    return table;
}();

/// Once the loops are unrolled, every cell's place is a constant.
template <Direction Facing>
void scanQuarter(const Window& transparent, int radius, Window& lit) {
    constexpr Point ahead = offsetOf(Facing);
    constexpr Rays allRays = raysBetween(-diagonal, diagonal);
    Rays light = allRays;
#pragma GCC unroll 9
    for (int depth = 1; depth <= reach; ++depth) {
        if (light == 0 || depth > radius) {
            return;
        }
        const Rays arriving = light;
#pragma GCC unroll 19
        for (int column = -reach; column <= reach; ++column) {
            if (column * column <= std::min(depth * depth, reach * reach - depth * depth)) {
                const int x = reach + (ahead.x == 0 ? column : ahead.x * depth);
                const int y = reach + (ahead.x == 0 ? ahead.y * depth : column);
                const Optics& cell = optics[depth][reach + column][transparent[y] >> x & 1];
                lit[y] |= static_cast<std::uint32_t>((arriving & cell.litBy) != 0) << x;
                light &= ~cell.stopped;
            }
        }
    }
}

void addWindow(const Window& window, Point corner, BitGrid& grid) {
    const Rect area = Rect::at(corner, span, span).clippedTo(grid.bounds());
    for (int index = area.left / BitGrid::wordBits; index <= area.right / BitGrid::wordBits;
         ++index) {
        const BitGrid::Word columns = BitGrid::columnsOf(area, index);
        const int shift = corner.x - index * BitGrid::wordBits;
        for (int y = area.top; y <= area.bottom; ++y) {
            const BitGrid::Word cells = window[y - corner.y];
            grid.row(y)[index] |= (shift < 0 ? cells >> -shift : cells << shift) & columns;
        }
    }
}

} // namespace

void addNearSight(const BitGrid& transparent, Point origin, int radius, BitGrid& visible) {
    const Point corner = origin - Point{reach, reach};
    Window around{};
    for (int y = reach - radius; y <= reach + radius; ++y) {
        around[y] = static_cast<std::uint32_t>(transparent.bitsFrom({corner.x, corner.y + y}));
    }
    Window lit{};
    scanQuarter<Direction::North>(around, radius, lit);
    scanQuarter<Direction::East>(around, radius, lit);
    scanQuarter<Direction::South>(around, radius, lit);
    scanQuarter<Direction::West>(around, radius, lit);
    for (int y = 0; y < span; ++y) {
        lit[y] &= discs[radius][y];
    }
    addWindow(lit, corner, visible);
}

} // namespace frostline
