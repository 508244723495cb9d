#include "core/reachability/reachability.h"

#include "core/grid/regions.h"
#include "core/reachability/exploration.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr ProblemKind noStart{"no_start", FROSTLINE_TR("The floor has no start (<).")};
constexpr ProblemKind severalStarts{
    "several_starts", FROSTLINE_TR("The floor already has a start, and can have only one.")};
constexpr ProblemKind noStairs{"no_stairs", FROSTLINE_TR("The floor has no stairs (>).")};
constexpr ProblemKind missingKey{"missing_key",
                                 FROSTLINE_TR("Lock %1 has no key %2 on this floor.")};

/// The two reasons why something is out of reach. The lock's letter is the last argument.
struct OutOfReach {
    ProblemKind cutOff;
    ProblemKind locked;
};

constexpr OutOfReach stairsOutOfReach{
    {"stairs_unreachable", FROSTLINE_TR("No way leads from the start to the stairs.")},
    {"stairs_unreachable", FROSTLINE_TR("The stairs are behind lock %1, which cannot be opened.")}};
constexpr OutOfReach keyOutOfReach{
    {"key_unreachable", FROSTLINE_TR("No way leads from the start to key %1.")},
    {"key_unreachable", FROSTLINE_TR("Key %1 is behind lock %2, which cannot be opened.")}};
constexpr OutOfReach cellOutOfReach{
    {"unreachable_cells", FROSTLINE_TR("No way leads from the start to this cell.")},
    {"unreachable_cells",
     FROSTLINE_TR("This cell is shut off by lock %1, which cannot be opened.")}};
constexpr OutOfReach regionOutOfReach{
    {"unreachable_cells", FROSTLINE_TR("No way leads from the start to this region of %1 cells.")},
    {"unreachable_cells",
     FROSTLINE_TR("This region of %1 cells is shut off by lock %2, which cannot be opened.")}};

std::string textOf(Tile tile) {
    return {letterOf(tile)};
}

Problem outOfReach(const OutOfReach& reasons, const Exploration& exploration, Point cell,
                   std::vector<std::string> arguments = {}) {
    const std::optional<Tile> lock = exploration.lockBefore(cell);
    if (lock) {
        arguments.push_back(textOf(*lock));
    }
    return {.kind = lock ? reasons.locked : reasons.cutOff,
            .arguments = std::move(arguments),
            .cell = cell};
}

/// Reports what is missing or doubled, wherever it lies, and gives the start.
std::optional<Point> checkFixtures(const Terrain& terrain, Problems& problems) {
    std::optional<Point> start;
    bool hasStairs = false;
    KeyRing keys;
    std::vector<Point> locks;
    terrain.fixtures().forEachCell([&](Point cell) {
        const Tile tile = terrain.at(cell);
        hasStairs = hasStairs || tile == Tile::Stairs;
        if (tile == Tile::Start && start) {
            problems.push_back({.kind = severalStarts, .cell = cell});
        } else if (tile == Tile::Start) {
            start = cell;
        } else if (isKey(tile)) {
            keys.add(letterIndex(tile));
        } else if (isLock(tile)) {
            locks.push_back(cell);
        }
    });
    if (!start) {
        problems.push_back({.kind = noStart});
    }
    if (!hasStairs) {
        problems.push_back({.kind = noStairs});
    }
    for (const Point cell : locks) {
        if (const Tile lock = terrain.at(cell); !keys.opens(lock)) {
            problems.push_back({.kind = missingKey,
                                .arguments = {textOf(lock), textOf(keyTile(letterIndex(lock)))},
                                .cell = cell});
        }
    }
    return start;
}

void reportLostFixtures(const Terrain& terrain, const Exploration& exploration, const BitGrid& lost,
                        Problems& problems) {
    for (const Point cell : (lost & terrain.fixtures()).cells()) {
        const Tile tile = terrain.at(cell);
        if (tile == Tile::Stairs) {
            problems.push_back(outOfReach(stairsOutOfReach, exploration, cell));
        } else if (isKey(tile)) {
            problems.push_back(outOfReach(keyOutOfReach, exploration, cell, {textOf(tile)}));
        }
    }
}

void reportLostRegions(const Exploration& exploration, const BitGrid& lost, Problems& problems) {
    const Regions regions(lost);
    int next = 0;
    for (const Regions::Span& span : regions.spans()) {
        if (span.region == next) {
            const Point cell{span.left, span.y};
            const int size = regions.sizes()[next++];
            problems.push_back(size == 1 ? outOfReach(cellOutOfReach, exploration, cell)
                                         : outOfReach(regionOutOfReach, exploration, cell,
                                                      {std::to_string(size)}));
        }
    }
}

} // namespace

bool isAboutReach(const Problem& problem) {
    const std::array kinds = {noStart,
                              severalStarts,
                              noStairs,
                              missingKey,
                              stairsOutOfReach.cutOff,
                              keyOutOfReach.cutOff,
                              cellOutOfReach.cutOff};
    return std::ranges::count(kinds, problem.kind.code, &ProblemKind::code) > 0;
}

bool isBehindLock(const Problem& problem) {
    return isAboutReach(problem) && !problem.arguments.empty() &&
           isLock(static_cast<Tile>(problem.arguments.back().front()));
}

Reachability checkReachability(const Terrain& terrain) {
    Reachability result{.walkable = terrain.walkable().count()};
    const std::optional<Point> start = checkFixtures(terrain, result.problems);
    if (!start) {
        result.reachableCells = BitGrid(terrain.width(), terrain.height());
        return result;
    }
    const Exploration exploration(terrain, *start);
    result.reachableCells = exploration.reachedCells();
    result.reachable = result.walkable;
    if (result.reachableCells != terrain.walkable()) {
        const BitGrid lost = terrain.walkable().without(result.reachableCells);
        result.reachable -= lost.count();
        reportLostFixtures(terrain, exploration, lost, result.problems);
        reportLostRegions(exploration, lost, result.problems);
    }
    return result;
}

BitGrid reachableWith(const Terrain& terrain, Point from, KeyRing held) {
    BitGrid open = terrain.passable();
    terrain.fixtures().forEachCell([&](Point cell) {
        if (held.opens(terrain.at(cell))) {
            open.set(cell);
        }
    });
    const Regions regions(open);
    const std::optional<int> own = regions.at(from);
    return open.without(regions.cellsWhere([own](int region) { return region != own; }));
}

Grid<int> regionsOf(const Terrain& terrain) {
    Grid<int> numbers(terrain.width(), terrain.height(), -1);
    const Regions regions(terrain.passable());
    for (const Regions::Span& span : regions.spans()) {
        std::fill_n(&numbers[{span.left, span.y}], span.area().width(), span.region);
    }
    return numbers;
}

} // namespace frostline
