#include "core/lab/surveys/floor_metrics.h"

#include "core/grid/regions.h"
#include "core/reachability/route.h"

namespace frostline {
namespace {

/// By Euler's formula: the cycles of the graph of cells, less those that are just a 2 × 2 block.
int loopsIn(const BitGrid& open) {
    int edges = 0;
    int blocks = 0;
    open.forEachCell([&](Point cell) {
        const bool east = open.test(cell + Direction::East);
        const bool south = open.test(cell + Direction::South);
        edges += (east ? 1 : 0) + (south ? 1 : 0);
        blocks += east && south && open.test(cell + Direction::SouthEast) ? 1 : 0;
    });
    return edges - open.count() + Regions(open).count() - blocks;
}

int deadEndsIn(const BitGrid& open) {
    int deadEnds = 0;
    open.forEachCell([&](Point cell) {
        const auto leadsOn = [&](Direction direction) { return open.test(cell + direction); };
        deadEnds += std::ranges::count_if(straightDirections, leadsOn) == 1 ? 1 : 0;
    });
    return deadEnds;
}

int countOf(const Terrain& terrain, Tile tile) {
    return static_cast<int>(terrain.cellsOf(tile).size());
}

} // namespace

std::span<const EnumName> namesOf(FloorMetric) {
    static constexpr EnumName names[] = {{"depth", FROSTLINE_TR("Depth")},
                                         {"open_area", FROSTLINE_TR("Open area")},
                                         {"route_length", FROSTLINE_TR("Route length")},
                                         {"loops", FROSTLINE_TR("Loops")},
                                         {"dead_ends", FROSTLINE_TR("Dead ends")},
                                         {"threat", FROSTLINE_TR("Threat")},
                                         {"monsters", FROSTLINE_TR("Monsters")},
                                         {"items", FROSTLINE_TR("Items")},
                                         {"doors", FROSTLINE_TR("Doors")},
                                         {"locks", FROSTLINE_TR("Locks")},
                                         {"chasms", FROSTLINE_TR("Chasm cells")},
                                         {"vaults", FROSTLINE_TR("Vaults")},
                                         {"carved", FROSTLINE_TR("Carved cells")}};
    return names;
}

Label meaningOf(FloorMetric metric) {
    static constexpr Label meanings[] = {FROSTLINE_TR("the floor's depth"),
                                         FROSTLINE_TR("cells that are neither wall nor chasm"),
                                         FROSTLINE_TR("fewest steps to the stairs, fetching keys"),
                                         FROSTLINE_TR("obstacles that can be walked right round"),
                                         FROSTLINE_TR("cells with only one way out"),
                                         FROSTLINE_TR("the HP of all monsters together"),
                                         FROSTLINE_TR("monsters of every kind"),
                                         FROSTLINE_TR("items lying about; a pile counts once"),
                                         FROSTLINE_TR("cells that are doors"),
                                         FROSTLINE_TR("cells that are locks"),
                                         FROSTLINE_TR("cells that are chasm"),
                                         FROSTLINE_TR("vaults of every kind"),
                                         FROSTLINE_TR("cells carved to connect the floor")};
    return meanings[static_cast<std::size_t>(metric)];
}

int FloorMetrics::operator[](FloorMetric metric) const {
    switch (metric) {
    case FloorMetric::Depth:
        return depth;
    case FloorMetric::OpenArea:
        return openArea;
    case FloorMetric::RouteLength:
        return routeLength;
    case FloorMetric::Loops:
        return loops;
    case FloorMetric::DeadEnds:
        return deadEnds;
    case FloorMetric::Threat:
        return threat;
    case FloorMetric::Monsters:
        return static_cast<int>(monsters.size());
    case FloorMetric::Items:
        return static_cast<int>(items.size());
    case FloorMetric::Doors:
        return doors;
    case FloorMetric::Locks:
        return locks;
    case FloorMetric::Chasms:
        return chasms;
    case FloorMetric::Vaults:
        return static_cast<int>(vaults.size());
    case FloorMetric::Carved:
        break;
    }
    return carved;
}

FloorMetrics measureFloor(const Ruleset& rules, int depth, const Layout& layout,
                          const Floor& floor) {
    const Terrain& terrain = layout.terrain;
    const BitGrid& open = terrain.walkable();
    FloorMetrics metrics{.depth = depth,
                         .openArea = open.count(),
                         .routeLength =
                             routeToStairs(terrain, layout.start).value_or(Route()).steps(),
                         .loops = loopsIn(open),
                         .deadEnds = deadEndsIn(open),
                         .doors = countOf(terrain, Tile::Door),
                         .locks = open.count() - terrain.passable().count(),
                         .chasms = countOf(terrain, Tile::Chasm),
                         .carved = layout.carved.count(),
                         .zone = floor.zone,
                         .level = rules.atDepth(depth)->level};
    for (const PlacedVault& vault : layout.vaults) {
        metrics.vaults.insert(*rules.levels.find(vault.id));
    }
    for (const Monster& monster : floor.monsters) {
        metrics.monsters.insert(monster.enemy);
        metrics.threat = std::min(metrics.threat + monster.actor.hp, Expression::limit);
    }
    for (const FloorItem& lying : floor.items) {
        metrics.items.insert(lying.item);
    }
    return metrics;
}

Result<FloorMetrics> measureFloor(const Ruleset& rules, Seed seed, int depth) {
    const Result<Layout> layout = layoutAt(rules, seed, depth);
    const Result<Floor> floor = layout ? populate(rules, seed, depth, *layout) : layout.problem();
    if (!floor) {
        return floor.problem();
    }
    return measureFloor(rules, depth, *layout, *floor);
}

} // namespace frostline
