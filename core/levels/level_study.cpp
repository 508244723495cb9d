#include "core/levels/level_study.h"

#include "core/generation/layout.h"
#include "core/reachability/exploration.h"
#include "core/reachability/level_setting.h"
#include "core/reachability/reachability.h"
#include "core/reachability/variations.h"

namespace frostline {
namespace {

std::vector<Opening> openingsIn(const Exploration& exploration, const Terrain& terrain,
                                Point start) {
    KeyRing held;
    BitGrid reached = reachableWith(terrain, start, held);
    std::vector<Opening> openings = {{std::nullopt, reached}};
    for (const int key : exploration.keyOrder()) {
        held.add(key);
        BitGrid further = reachableWith(terrain, start, held);
        openings.push_back({key, further.without(reached)});
        reached = std::move(further);
    }
    return openings;
}

} // namespace

std::vector<Opening> openingsFrom(const Terrain& terrain, Point start) {
    if (!terrain.passable().test(start)) {
        return {};
    }
    return openingsIn(Exploration(terrain, start), terrain, start);
}

LevelStudy studyLevel(const Blueprint& level, LevelKind kind) {
    if (level.failing) {
        return studyLevel(varied(level, *level.failing), kind);
    }
    const LevelSetting setting(level, kind);
    const Terrain& terrain = setting.terrain;
    LevelStudy study{.cutOff = BitGrid(level.terrain.width(), level.terrain.height()),
                     .chokepoints = setting.inLevel(chokepointsOf(terrain.walkable()))};
    const Point start = firstCellOf(terrain, Tile::Start);
    if (!terrain.contains(start)) {
        return study;
    }
    const Exploration exploration(terrain, start);
    const BitGrid reached = exploration.reachedCells();
    study.cutOff = setting.inLevel(terrain.walkable().without(reached));
    if (kind == LevelKind::Level) {
        study.openings = openingsIn(exploration, terrain, start);
        const auto isReached = [&](Point cell) { return reached.test(cell); };
        if (std::ranges::any_of(terrain.cellsOf(Tile::Stairs), isReached)) {
            study.route = routeToStairs(terrain, start);
        }
    }
    return study;
}

bool canBeFinished(const Blueprint& level, LevelKind kind, Variation variation) {
    return checkReachability(LevelSetting(varied(level, variation), kind).terrain).ok();
}

std::optional<Problem> problemAt(const Blueprint& level, const LevelStudy& study, Point cell) {
    const auto own = std::ranges::find(level.problems, std::optional(cell), &Problem::cell);
    if (own != level.problems.end() || !study.cutOff.test(cell)) {
        return own != level.problems.end() ? std::optional(*own) : std::nullopt;
    }
    const Regions regions(study.cutOff);
    const std::optional<int> region = regions.at(cell);
    for (const Problem& problem : level.problems) {
        if (level.failing ||
            (problem.kind.code == "unreachable_cells" && regions.at(*problem.cell) == region)) {
            return problem;
        }
    }
    return std::nullopt;
}

} // namespace frostline
