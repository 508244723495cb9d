#include "core/run/floor_metrics.h"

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

int tileCount(const Terrain& terrain, Tile tile) {
    return static_cast<int>(terrain.cellsOf(tile).size());
}

} // namespace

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
    case FloorMetric::Objects:
        return static_cast<int>(objects.size());
    case FloorMetric::Carved:
        break;
    }
    return carved;
}

int FloorMetrics::countOf(FloorFamily family, int index) const {
    switch (family) {
    case FloorFamily::Zone:
        return zone == ZoneId(index);
    case FloorFamily::Level:
        return level == LevelId(index);
    case FloorFamily::Plan:
        return plan == PlanId(index);
    case FloorFamily::Vault:
        return static_cast<int>(vaults.count(LevelId(index)));
    case FloorFamily::Enemy:
        return static_cast<int>(monsters.count(EnemyId(index)));
    case FloorFamily::Object:
        return static_cast<int>(objects.count(ObjectId(index)));
    case FloorFamily::Item:
        break;
    }
    return static_cast<int>(items.count(ItemId(index)));
}

bool FloorMetrics::meets(const RequirementPart& part) const {
    std::vector<int> values;
    for (const FloorName& name : part.names) {
        const auto* metric = std::get_if<FloorMetric>(&name.source);
        values.push_back(metric != nullptr
                             ? (*this)[*metric]
                             : countOf(std::get<FloorFamily>(name.source), name.index));
    }
    return part.expression.evaluate(values) != 0;
}

FloorMetrics measureFloor(const Ruleset& rules, int depth, const Layout& layout,
                          const Floor& floor) {
    const Terrain& terrain = layout.terrain;
    const BitGrid& open = terrain.walkable();
    FloorMetrics metrics{
        .depth = depth,
        .openArea = open.count(),
        .routeLength = routeToStairs(withLeversAsKeys(terrain, layout.placements), layout.start)
                           .value_or(Route())
                           .steps(),
        .loops = loopsIn(open),
        .deadEnds = deadEndsIn(open),
        .doors = tileCount(terrain, Tile::Door),
        .locks = open.count() - terrain.passable().count(),
        .chasms = tileCount(terrain, Tile::Chasm),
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
    for (const FloorObject& placed : floor.objects) {
        metrics.objects.insert(placed.object);
    }
    metrics.plan = rules.plans.find(layout.plan);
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

Result<Layout> RequirementTally::tryCandidate(const Ruleset& rules, Seed seed, int depth,
                                              int remake) {
    const std::vector<RequirementPart>& parts = rules.zones[rules.atDepth(depth)->zone].requirement;
    rejected.resize(parts.size());
    Result<Layout> layout = candidateLayout(rules, seed, depth, remake);
    const Result<Floor> floor = layout ? populate(rules, seed, depth, *layout) : layout.problem();
    if (!floor) {
        return floor.problem();
    }
    const FloorMetrics metrics = measureFloor(rules, depth, *layout, *floor);
    const std::vector<int> before = rejected;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        rejected[part] += metrics.meets(parts[part]) ? 0 : 1;
    }
    ++floors;
    accepted += rejected == before ? 1 : 0;
    return layout;
}

} // namespace frostline
