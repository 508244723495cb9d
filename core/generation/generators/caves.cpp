#include "core/generation/generators/generators.h"
#include "core/grid/regions.h"

namespace frostline {
namespace {

using Word = BitGrid::Word;

constexpr Label allRock =
    FROSTLINE_TR("Zone %1, seed %2, depth %3: the cave is nearly all rock. Lower %4 (“%F”).");
constexpr Label onlyPockets = FROSTLINE_TR(
    "Zone %1, seed %2, depth %3: no part of the cave is large enough to keep. Lower %4 (“%F”).");

constexpr int caveAttempts = 20;
/// A cave of fewer cells is used only if no attempt does better.
constexpr int satisfyingSize = 40;

/// The wall chance counts in steps of 1 / 2^this.
constexpr int chanceBits = 10;

/// 32 cells, each set with a chance of `threshold` / 2^chanceBits. From the lowest bit of the
/// threshold up, a 1 halves the chance of being clear and a 0 halves the chance of being set. The
/// draws do not depend on the chance, so a higher one only adds cells.
std::uint32_t randomCells(int threshold, RandomStream& stream) {
    std::uint32_t cells = 0;
    for (int bit = 0; bit < chanceBits; ++bit) {
        const std::uint32_t random = stream();
        cells = (threshold >> bit & 1) != 0 ? cells | random : cells & random;
    }
    return threshold >> chanceBits != 0 ? UINT32_MAX : cells;
}

BitGrid randomFloor(const BitGrid& interior, Chance wallChance, RandomStream& stream) {
    const auto threshold =
        static_cast<int>(((wallChance.millionths << chanceBits) + Chance::one / 2) / Chance::one);
    BitGrid floor = interior;
    for (int y = 1; y < floor.height() - 1; ++y) {
        for (int x = 0; x < floor.width() - 1; x += 32) {
            floor.row(y)[x / BitGrid::wordBits] &=
                ~(Word{randomCells(threshold, stream)} << x % BitGrid::wordBits);
        }
    }
    return floor;
}

/// A number from 0 to 3 for each of 64 cells.
struct Sums {
    Word ones = 0;
    Word twos = 0;
};

Sums sumOf(Word a, Word b, Word c) {
    return {a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

/// How many of each cell and its left and right neighbours are set.
Sums sumAlong(std::span<const Word> row, int index) {
    constexpr int last = BitGrid::wordBits - 1;
    const Word before = index > 0 ? row[index - 1] >> last : 0;
    const Word after = index + 1 < std::ssize(row) ? row[index + 1] << last : 0;
    return sumOf(row[index] << 1 | before, row[index], row[index] >> 1 | after);
}

Word atLeastFive(Sums above, Sums level, Sums below) {
    const Sums ones = sumOf(above.ones, level.ones, below.ones);
    const Sums twos = sumOf(above.twos, level.twos, below.twos);
    // The total is ones.ones + 2 * (ones.twos + twos.ones) + 4 * twos.twos.
    return (twos.twos & (twos.ones | ones.twos | ones.ones)) | (twos.ones & ones.twos & ones.ones);
}

/// One pass of the automaton: a cell becomes what most of the 3 × 3 block round it is.
BitGrid smoothed(const BitGrid& floor) {
    BitGrid result(floor.width(), floor.height());
    for (int index = 0; index < floor.wordsPerRow(); ++index) {
        Sums above;
        Sums level = sumAlong(floor.row(1), index);
        for (int y = 1; y < floor.height() - 1; ++y) {
            const Sums below = sumAlong(floor.row(y + 1), index);
            // A border cell has at most three open neighbours, so it stays wall.
            result.row(y)[index] = atLeastFive(above, level, below);
            above = level;
            level = below;
        }
    }
    return result;
}

BitGrid withoutPockets(const BitGrid& floor, int minRegion) {
    const Regions regions(floor);
    return floor.without(
        regions.cellsWhere([&](int region) { return regions.sizes()[region] < minRegion; }));
}

} // namespace

Result<Draft> generateCaves(const FloorRequest& request, RandomStream& stream) {
    const CavesParameters& parameters = request.zone.caves;
    BitGrid interior(request.width, request.height);
    interior.fill(request.interior());

    Draft largest;
    int largestSize = 0;
    BitGrid open;
    for (int attempt = 0; attempt < caveAttempts && largestSize < satisfyingSize; ++attempt) {
        open = randomFloor(interior, parameters.wallChance, stream);
        for (int pass = 0; pass < parameters.passes; ++pass) {
            open = smoothed(open);
        }
        BitGrid kept = withoutPockets(open, parameters.minRegion);
        if (const int size = kept.count(); size > largestSize) {
            largest.floor = std::move(kept);
            largestSize = size;
        }
    }
    if (largestSize >= 2) {
        return largest;
    }
    return open.count() < interior.count() / 10 ? request.failure(allRock, "caves.wall_chance")
                                                : request.failure(onlyPockets, "caves.min_region");
}

} // namespace frostline
