#include "core/generation/repair.h"

#include "core/grid/regions.h"
#include "core/grid/wavefront.h"

#include <algorithm>

namespace frostline {
namespace {

/// The spans of each region, with none for the one that is left out.
std::vector<std::vector<Rect>> areasOf(const Regions& regions, int leftOut) {
    std::vector<std::vector<Rect>> areas(regions.count());
    for (const Regions::Span& span : regions.spans()) {
        if (span.region != leftOut) {
            areas[span.region].push_back(span.area());
        }
    }
    return areas;
}

/// Digs from a region to the nearest walkable cell outside it, if there is a way, and gives that
/// cell.
std::optional<Point> digOut(const std::vector<Rect>& region, Wavefront& wave, Terrain& terrain,
                            BitGrid& carved) {
    wave.startFrom(region);
    const Point middle = region[region.size() / 2].centre();
    std::optional<Point> cell;
    while (!cell && wave.advance()) {
        cell = wave.nearestOnFront(terrain.walkable(), middle);
    }
    if (!cell) {
        return std::nullopt;
    }
    const std::vector<Direction> route = wave.routeTo(*cell);
    Point dug = *cell;
    for (std::size_t step = route.size() - 1; step > 0; --step) {
        dug = dug - offsetOf(route[step]);
        terrain.set(dug, Tile::Floor);
        carved.set(dug);
    }
    return cell;
}

/// Digs out of every region but the largest. True if that is known to have joined them all, which
/// saves finding the regions again.
bool digOutOfEach(const Regions& regions, Wavefront& wave, Terrain& terrain, BitGrid& carved) {
    const auto largest =
        static_cast<int>(std::ranges::max_element(regions.sizes()) - regions.sizes().begin());
    const std::vector<std::vector<Rect>> areas = areasOf(regions, largest);
    bool allJoined = true;
    for (int region = 0; region < regions.count(); ++region) {
        if (region != largest) {
            const std::optional<Point> end = digOut(areas[region], wave, terrain, carved);
            const std::optional<int> met = end ? regions.at(*end) : std::nullopt;
            // While `allJoined` holds, each earlier region is joined to the largest.
            allJoined = allJoined && met && (*met == largest || *met < region);
        }
    }
    return allJoined;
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
        if (digOutOfEach(regions, wave, terrain, carved)) {
            break;
        }
        regions = Regions(terrain.walkable());
    } while (regions.count() > 1 && regions.count() < countBefore);
    return carved;
}

} // namespace frostline
