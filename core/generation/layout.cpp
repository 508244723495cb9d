#include "core/generation/layout.h"

#include "core/generation/chasms.h"
#include "core/generation/doors.h"
#include "core/generation/generators/generators.h"
#include "core/generation/locked_rooms.h"
#include "core/generation/plans/plan_layout.h"
#include "core/generation/repair.h"
#include "core/generation/vaults.h"
#include "core/grid/counted_cells.h"
#include "core/reachability/reachability.h"
#include "core/reachability/variations.h"

#include <algorithm>
#include <tuple>

namespace frostline {
namespace {

constexpr Label noSpaceForLocks = FROSTLINE_TR(
    "Zone %1, seed %2, depth %3: there is no space for so many locked rooms. Lower %4 (“%F”).");
constexpr Label notConnected = FROSTLINE_TR(
    "Zone %1, seed %2, depth %3: part of the floor could not be connected. Change %4 (“%F”).");

constexpr int attemptsWithFeatures = 20;

Result<Draft> generateDraft(const FloorRequest& request) {
    RandomStream stream(request.seed, Purpose::Layout, request.depth, request.remake);
    switch (request.zone.generator) {
    case Generator::Bsp:
        return generateBsp(request, stream);
    case Generator::Caves:
        return generateCaves(request, stream);
    case Generator::Walk:
        return generateWalk(request, stream);
    case Generator::Plan:
    case Generator::Rooms:
        break;
    }
    return generateRooms(request, stream);
}

/// Plain floor outside vaults, and not in a corridor if the rooms have space.
BitGrid placesForStairs(const Layout& layout, const std::vector<Rect>& rooms) {
    const BitGrid floor = layout.terrain.plainFloor().without(layout.vaultCells);
    BitGrid inRooms(floor.width(), floor.height());
    for (const Rect room : rooms) {
        inRooms.fill(room);
    }
    inRooms &= floor;
    return inRooms.count() >= 2 ? inRooms : floor;
}

/// The two furthest apart of a few cells drawn from bands that run from the top to the bottom.
std::pair<Point, Point> distantPair(const CountedCells& places, RandomStream& stream) {
    constexpr int mostBands = 10;
    const int count = places.count();
    const int bands = std::min(count, mostBands);
    std::array<Point, mostBands> drawn;
    std::pair<Point, Point> furthest;
    for (int band = 0; band < bands; ++band) {
        drawn[band] =
            places.nthCell(stream.between(count * band / bands, count * (band + 1) / bands - 1));
        for (const Point other : std::span(drawn).first(band)) {
            if (squaredDistance(other, drawn[band]) >
                squaredDistance(furthest.first, furthest.second)) {
                furthest = {other, drawn[band]};
            }
        }
    }
    return furthest;
}

bool addStartAndStairs(Layout& layout, const std::vector<Rect>& rooms, RandomStream& stream) {
    const CountedCells places(placesForStairs(layout, rooms));
    if (places.count() < 2) {
        return false;
    }
    std::tie(layout.start, layout.stairs) = distantPair(places, stream);
    if (stream.below(2) == 0) {
        std::swap(layout.start, layout.stairs);
    }
    layout.terrain.set(layout.start, Tile::Start);
    layout.terrain.set(layout.stairs, Tile::Stairs);
    return true;
}

/// The draft with its chasms and vaults, connected.
Layout connectedLayout(const FloorRequest& request, const Draft& draft, const VaultTable& vaults) {
    Layout layout{.terrain = Terrain(draft.floor),
                  .vaultCells = BitGrid(request.width, request.height),
                  .remake = request.remake};
    RandomStream stream = request.streamFor(Feature::Chasms);
    addChasms(layout.terrain, request.zone.chasms.at(request.depth), stream);
    stream = request.streamFor(Feature::Vaults);
    addVaults(layout, vaults, request, stream);
    layout.carved = repairConnectivity(layout.terrain, layout.vaultCells);
    return layout;
}

Result<Layout> finishDraft(const FloorRequest& request, const Draft& draft,
                           const VaultTable& vaults) {
    Layout layout = connectedLayout(request, draft, vaults);
    const char* culprit = !layout.vaults.empty()                      ? "vaults.table"
                          : request.zone.chasms.at(request.depth) > 0 ? "chasms"
                                                                      : "generator";
    std::vector<Rect> rooms = draft.rooms;
    std::erase_if(rooms, [&](Rect room) { return layout.vaultCells.anyIn(room.grown(1)); });

    RandomStream stream = request.streamFor(Feature::StartAndStairs);
    if (!addStartAndStairs(layout, rooms, stream)) {
        return request.failure(notConnected, culprit);
    }
    stream = request.streamFor(Feature::Doors);
    addDoors(layout.terrain, rooms, draft.doorChance, stream);
    stream = request.streamFor(Feature::Locks);
    if (!addLockedRooms(layout, rooms, request.zone.locks.at(request.depth), stream)) {
        return request.failure(noSpaceForLocks, "locks");
    }
    if (!addMissingKeys(layout, stream) || !layout.canBeFinished()) {
        return request.failure(notConnected, culprit);
    }
    return layout;
}

} // namespace

Point firstCellOf(const Terrain& terrain, Tile tile) {
    const std::vector<Point> cells = terrain.cellsOf(tile);
    return cells.empty() ? Point{-1, -1} : cells.front();
}

bool Layout::canBeFinished() const {
    return placements.objects.empty()
               ? checkReachability(terrain).ok()
               : checkReachability(withLeversAsKeys(terrain, placements)).ok();
}

Layout layoutOf(const Blueprint& level, Seed seed, int depth, std::optional<Point> floor) {
    if (!level.groups.empty()) {
        RandomStream stream(seed, Purpose::Features, depth, static_cast<int>(Feature::Variations));
        Variation walls = drawVariation(level, stream);
        for (std::size_t index = 0; index < level.groups.size(); ++index) {
            walls &=
                std::ranges::count(level.groups[index].cells, floor) > 0 ? ~(1U << index) : walls;
        }
        return layoutOf(varied(level, walls), seed, depth);
    }
    const BitGrid nothing(level.terrain.width(), level.terrain.height());
    return {.terrain = level.terrain,
            .start = firstCellOf(level.terrain, Tile::Start),
            .stairs = firstCellOf(level.terrain, Tile::Stairs),
            .carved = nothing,
            .vaultCells = nothing,
            .placements = level.placements};
}

Result<Layout> generateLayout(const Zone& zone, const std::string& zoneId, Seed seed, int depth,
                              const VaultTable& vaults, const PlanTable& plans, int remake) {
    FloorRequest request{
        .zone = zone, .zoneId = zoneId, .seed = seed, .depth = depth, .remake = remake};
    if (zone.generator == Generator::Plan) {
        RandomStream stream(seed, Purpose::Layout, depth, remake);
        const PlanGraph& plan = *plans.draw(stream);
        return layOutPlan(request, plan, stream);
    }
    const Result<Draft> draft = generateDraft(request);
    if (!draft) {
        return draft.problem();
    }
    const bool hasFeatures = zone.chasms.at(depth) > 0 || zone.vaults.count.at(depth) > 0;
    Result<Layout> layout = finishDraft(request, *draft, vaults);
    while (!layout && hasFeatures && ++request.attempt < attemptsWithFeatures) {
        layout = finishDraft(request, *draft, vaults);
    }
    return layout;
}

} // namespace frostline
