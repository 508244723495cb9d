// The edges of all the cells that can cast a shadow cut a quarter of the view into fewer than 64
// rays, each of which is wholly lit or wholly dark. So the light is a bit a ray, and tables say
// which cells of a row it falls on, and which rays that row's walls stop.

#include "core/grid/near_sight.h"

#include <algorithm>
#include <array>
#include <bit>

namespace frostline {
namespace {

using Rays = std::uint64_t;
using Word = BitGrid::Word;

constexpr int reach = nearSightRadius;
constexpr int span = 2 * reach + 1;

/// No cell of a quarter that is within reach lies further from its middle. A row is a bit a cell.
constexpr int halfRow = 5;
constexpr int rowLength = 2 * halfRow + 1;
constexpr unsigned wholeRow = (1U << rowLength) - 1;

/// A slope of one column a row, in units that make the slope of every edge and centre whole.
constexpr int diagonal = 1680;

constexpr int edgeBefore(int depth, int column) {
    return (2 * column - 1) * diagonal / (2 * depth);
}

/// In order: ray n lies between slopes n and n + 1. The unused places hold the last slope.
constexpr std::array<int, 64> raySlopes = [] {
    std::array<int, 64> slopes{};
    slopes.fill(diagonal);
    slopes[0] = -diagonal;
    auto end = slopes.begin() + 1;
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
    for (std::size_t ray = 0; raySlopes[ray] < diagonal; ++ray) {
        rays |= raySlopes[ray] < high && raySlopes[ray + 1] > low ? Rays{1} << ray : 0;
    }
    return rays;
}

/// The tables of one row. A set of lit cells has those that any light touches in its low half, and
/// those whose centre it touches in its high half.
struct RowOptics {
    /// By ray: the cells that are lit by it or a later one, and by it or an earlier one.
    std::array<std::uint32_t, 64> litFrom{};
    std::array<std::uint32_t, 64> litUpTo{};
    /// By the walls among the first six cells, and among the rest.
    std::array<Rays, 64> stoppedByFirst{};
    std::array<Rays, 32> stoppedByRest{};

    constexpr void addCell(int depth, int column) {
        const int place = halfRow + column;
        const int centre = column * diagonal / depth;
        const Rays whole = raysBetween(edgeBefore(depth, column), edgeBefore(depth, column + 1));
        addLit(whole, 1U << place);
        addLit(raysBetween(centre - 1, centre + 1), 1U << (16 + place));
        for (unsigned walls = 0; walls < 64; ++walls) {
            stoppedByFirst[walls] |= (walls >> place & 1) != 0 ? whole : 0;
            stoppedByRest[walls % 32] |= (walls % 32 << 6 >> place & 1) != 0 ? whole : 0;
        }
    }

    constexpr void addLit(Rays litBy, std::uint32_t cell) {
        for (int ray = 0; ray < 64; ++ray) {
            litFrom[ray] |= litBy >> ray != 0 ? cell : 0;
            litUpTo[ray] |= litBy << (63 - ray) != 0 ? cell : 0;
        }
    }
};

/// By depth, from 1.
constexpr auto optics = [] {
    std::array<RowOptics, reach> rows{};
    for (int depth = 1; depth <= reach; ++depth) {
        for (int column = -std::min(depth, halfRow); column <= std::min(depth, halfRow); ++column) {
            rows[depth - 1].addCell(depth, column);
        }
    }
    return rows;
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

/// `transparentAt(depth)` gives a row of the quarter, and `light(depth, cells)` takes its lit
/// cells.
template <class Read, class Write>
void scanQuarter(Read transparentAt, Write light) {
    constexpr Rays allRays = raysBetween(-diagonal, diagonal);
    Rays rays = allRays;
#pragma GCC unroll 8
    for (int depth = 1; depth <= reach; ++depth) {
        if (rays == 0) {
            return;
        }
        const RowOptics& row = optics[depth - 1];
        std::uint32_t lit = 0;
        for (Rays rest = rays; rest != 0;) {
            // Adding its lowest bit clears the first beam of neighbouring rays, and sets the next.
            const Rays carried = rest + (rest & -rest);
            lit |= row.litFrom[std::countr_zero(rest)] & row.litUpTo[std::countr_zero(carried) - 1];
            rest &= carried;
        }
        const unsigned walls = ~transparentAt(depth) & wholeRow;
        light(depth, (lit & walls) | lit >> 16);
        rays &= ~(row.stoppedByFirst[walls % 64] | row.stoppedByRest[walls / 64]);
    }
}

/// Swaps the rows and columns of 8 × 8 cells, which have a byte a row.
constexpr Word transposed(Word cells) {
    const auto exchange = [&cells](int shift, Word moving) {
        const Word differing = (cells ^ cells >> shift) & moving;
        cells ^= differing ^ differing << shift;
    };
    exchange(7, 0x00AA'00AA'00AA'00AA);
    exchange(14, 0x0000'CCCC'0000'CCCC);
    exchange(28, 0x0000'0000'F0F0'F0F0);
    return cells;
}

/// For north, `Sign` is -1, and for south 1.
template <int Sign>
void scanRows(const Window& transparent, Window& lit) {
    constexpr int margin = reach - halfRow;
    scanQuarter([&](int depth) { return transparent[reach + Sign * depth] >> margin; },
                [&](int depth, unsigned cells) { lit[reach + Sign * depth] |= cells << margin; });
}

/// For west, `Sign` is -1, and for east 1. The quarter is turned as two blocks, one above the
/// other.
template <int Sign>
void scanColumns(const Window& transparent, Window& lit) {
    constexpr int left = Sign < 0 ? 0 : reach + 1;
    constexpr int top = reach - halfRow;
    const auto byteOf = [](int depth) { return 8 * (Sign < 0 ? reach - depth : depth - 1); };
    std::array<Word, 2> blocks{};
#pragma GCC unroll 11
    for (int y = 0; y < rowLength; ++y) {
        blocks[y / 8] |= Word{transparent[top + y] >> left & 0xFF} << y % 8 * 8;
    }
    const Word upper = transposed(blocks[0]);
    const Word lower = transposed(blocks[1]);
    blocks = {};
    scanQuarter(
        [&](int depth) {
            return static_cast<unsigned>((upper >> byteOf(depth) & 0xFF) | lower >> byteOf(depth)
                                                                                        << 8);
        },
        [&](int depth, Word cells) {
            blocks[0] |= (cells & 0xFF) << byteOf(depth);
            blocks[1] |= cells >> 8 << byteOf(depth);
        });
    blocks = {transposed(blocks[0]), transposed(blocks[1])};
#pragma GCC unroll 11
    for (int y = 0; y < rowLength; ++y) {
        lit[top + y] |= static_cast<std::uint32_t>(blocks[y / 8] >> y % 8 * 8 & 0xFF) << left;
    }
}

/// Calls `visit(y, word, columns, shift)` for the grid's words under the window. `y` is the
/// window's row, `columns` the word's bits under it, and `shift` the bit, perhaps negative, where
/// it begins.
template <class Cells, class Visit>
void forEachWordUnder(Cells& grid, Point corner, Visit visit) {
    const Rect area = Rect::at(corner, span, span).clippedTo(grid.bounds());
    for (int index = area.left / BitGrid::wordBits; index <= area.right / BitGrid::wordBits;
         ++index) {
        const Word columns = BitGrid::columnsOf(area, index);
        const int shift = corner.x - index * BitGrid::wordBits;
        const std::size_t stride = grid.wordsPerRow();
        auto* words = &grid.row(area.top)[index];
        if (area.height() == span) {
#pragma GCC unroll 17
            for (int y = 0; y < span; ++y) {
                visit(y, words[y * stride], columns, shift);
            }
            continue;
        }
        for (int y = area.top; y <= area.bottom; ++y) {
            visit(y - corner.y, words[(y - area.top) * stride], columns, shift);
        }
    }
}

} // namespace

void addNearSight(const BitGrid& transparent, Point origin, int radius, BitGrid& visible) {
    const Point corner = origin - Point{reach, reach};
    Window around{};
    forEachWordUnder(transparent, corner, [&](int y, Word word, Word columns, int shift) {
        around[y] |= static_cast<std::uint32_t>(std::rotr(word & columns, shift));
    });
    Window lit{};
    scanRows<-1>(around, lit);
    scanRows<1>(around, lit);
    scanColumns<-1>(around, lit);
    scanColumns<1>(around, lit);
    forEachWordUnder(visible, corner, [&](int y, Word& word, Word columns, int shift) {
        word |= std::rotl(Word{lit[y] & discs[radius][y]}, shift) & columns;
    });
}

} // namespace frostline
