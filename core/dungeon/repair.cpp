#include "core/dungeon/repair.h"

#include "core/dungeon/regions.h"
#include "core/dungeon/wavefront.h"

#include <algorithm>

namespace frostline {
namespace {

/// The spans of every region but the largest.
std::vector<std::vector<Rect>> lesserRegions(const Regions& regions) {
    const auto largest = std::ranges::max_element(regions.sizes()) - regions.sizes().begin();
    std::vector<std::vector<Rect>> areas(regions.count());
    for (const Regions::Span& span : regions.spans()) {
        if (span.region != largest) {
            areas[span.region].push_back(span.area());
        }
    }
    areas.erase(areas.begin() + largest);
    return areas;
}

/// Digs from a region to the nearest walkable cell outside it, if there is a way.
void digOut(const std::vector<Rect>& region, Wavefront& wave, Terrain& terrain, BitGrid& carved) {
    wave.startFrom(region);
    const Point middle = region[region.size() / 2].centre();
    std::optional<Point> cell;
    while (!cell && wave.advance()) {
        cell = wave.nearestOnFront(terrain.walkable(), middle);
    }
    if (!cell) {
        return;
    }
    const std::vector<Direction> route = wave.routeTo(*cell);
    for (std::size_t step = route.size() - 1; step > 0; --step) {
        cell = *cell - offsetOf(route[step]);
        terrain.set(*cell, Tile::Floor);
        carved.set(*cell);
    }
}

} // namespace

BitGrid repairConnectivity(Terrain& terrain, const BitGrid& kept) {
    BitGrid carved(terrain.width(), terrain.height());
    Regions regions(terrain.walkable());
    if (regions.count() <= 1) {
        return carved;
    }
    BitGrid interior = carved;
    interior.fill(interior.bounds().grown(-1));
    const BitGrid open = interior.without(kept) | terrain.walkable();
    Wavefront wave(open, Wavefront::Steps::Straight);

    // Each round joins every region to another, so it about halves their number.
    int countBefore = 0;
    do {
        countBefore = regions.count();
        for (const std::vector<Rect>& region : lesserRegions(regions)) {
            digOut(region, wave, terrain, carved);
        }
        regions = Regions(terrain.walkable());
    } while (regions.count() > 1 && regions.count() < countBefore);
    return carved;
}

} // namespace frostline
