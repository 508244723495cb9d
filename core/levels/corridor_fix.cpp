#include "core/levels/corridor_fix.h"

#include "core/grid/regions.h"
#include "core/grid/wavefront.h"
#include "core/levels/level_study.h"

namespace frostline {
namespace {

/// Where digging would let the player into an area without the key that it needs now.
BitGrid bypassesOf(const std::vector<Opening>& openings, const BitGrid& neverOpened) {
    BitGrid bypasses = neverOpened.grown();
    BitGrid touched(bypasses.width(), bypasses.height());
    for (const Opening& opening : openings) {
        const BitGrid around = opening.cells.grown();
        bypasses |= touched & around;
        touched |= around;
    }
    return bypasses;
}

std::optional<std::vector<Point>> shortestWay(const BitGrid& open, const BitGrid& from,
                                              const BitGrid& goals, Point near) {
    std::vector<Rect> origins;
    from.forEachSpan([&](int y, int left, int right) { origins.push_back({left, y, right, y}); });
    Wavefront wave(open, Wavefront::Steps::Straight);
    wave.startFrom(origins);
    while (wave.advance()) {
        if (std::optional<Point> cell = wave.nearestOnFront(goals, near)) {
            std::vector<Direction> steps = wave.routeTo(*cell);
            std::ranges::reverse(steps);
            std::vector<Point> cells;
            for (const Direction step : steps) {
                cell = *cell - offsetOf(step);
                cells.push_back(*cell);
            }
            return cells;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Point> corridorTo(const Terrain& terrain, Point start, Point cutOff) {
    const Regions regions(terrain.walkable());
    const auto partWith = [&](Point cell) {
        return regions.cellsWhere([own = regions.at(cell)](int region) { return region == own; });
    };
    const BitGrid island = partWith(cutOff);
    const std::vector<Opening> openings = openingsFrom(terrain, start);
    BitGrid reached(terrain.width(), terrain.height());
    for (const Opening& opening : openings) {
        reached |= opening.cells;
    }

    BitGrid interior(terrain.width(), terrain.height());
    const BitGrid everywhere = interior.inverted();
    interior.fill(interior.bounds().grown(-1));
    const BitGrid bypasses = bypassesOf(openings, partWith(start).without(reached));
    for (const BitGrid& diggable :
         {interior.without(bypasses), everywhere.without(bypasses), everywhere}) {
        if (auto cells = shortestWay(diggable | reached | island, island, reached, cutOff)) {
            std::erase_if(*cells, [&](Point cell) { return terrain.walkable().test(cell); });
            return *cells;
        }
    }
    return {};
}

} // namespace frostline
