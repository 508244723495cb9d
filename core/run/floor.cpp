#include "core/run/floor.h"

#include "core/grid/sight.h"

namespace frostline {
namespace {

constexpr ProblemKind noSuchDepth{
    "no_such_depth", FROSTLINE_TR("No zone covers depth %1; the dungeon ends at depth %2.")};

} // namespace

std::optional<int> Floor::monsterAt(Point cell) const {
    for (int index = 0; index < std::ssize(monsters); ++index) {
        if (monsters[index].cell == cell && monsters[index].actor.isAlive()) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<int> Floor::monsterInSight(std::optional<int> number) const {
    std::optional<int> nearest;
    const auto distanceOf = [this](int index) {
        return squaredDistance(player, monsters[index].cell);
    };
    for (int index = 0; index < std::ssize(monsters); ++index) {
        const Monster& monster = monsters[index];
        const bool qualifies = monster.actor.isAlive() && visible.test(monster.cell) &&
                               number.value_or(monster.number) == monster.number;
        if (qualifies && (!nearest || distanceOf(index) < distanceOf(*nearest))) {
            nearest = index;
        }
    }
    return nearest;
}

bool Floor::areStairsBarred() const {
    return std::ranges::any_of(monsters, &Monster::isBoss);
}

void Floor::look() {
    computeSight(terrain.transparent(), player, sight, visible);
    seen.addRows(visible, player.y - sight, player.y + sight);
    for (FloorItem& item : items) {
        item.seen = item.seen || visible.test(item.cell);
    }
}

void Floor::reveal() {
    seen.fill(seen.bounds());
    for (FloorItem& item : items) {
        item.seen = true;
    }
}

Problems floorErrors(const Ruleset& rules, int depth) {
    if (const DepthRules* here = rules.atDepth(depth)) {
        return rules.errorsAffecting({Path{"rarity"}, Path{"zones", rules.zones[here->zone].id}});
    }
    return {{noSuchDepth, {"zones"}, {std::to_string(depth), std::to_string(rules.lastDepth())}}};
}

Result<Layout> layoutAt(const Ruleset& rules, Seed seed, int depth) {
    const DepthRules& here = *rules.atDepth(depth);
    if (here.level) {
        // A run that began in this level may have been allowed its faults; coming down to it is
        // not.
        const Blueprint& level = *rules.levels[*here.level].blueprint;
        return level.problems.empty() ? Result<Layout>(layoutOf(level)) : level.problems.front();
    }
    const ZoneRules& zone = rules.zones[here.zone];
    return generateLayout(*zone.design, zone.id, seed, depth, here.vaults);
}

Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth) {
    Result<Layout> layout = layoutAt(rules, seed, depth);
    return layout ? populate(rules, seed, depth, *std::move(layout)) : layout.problem();
}

} // namespace frostline
