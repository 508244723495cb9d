#include "core/run/floor.h"

#include "core/generation/floor_request.h"
#include "core/grid/sight.h"
#include "core/run/floor_metrics.h"

namespace frostline {
namespace {

constexpr ProblemKind noSuchDepth{
    "no_such_depth", FROSTLINE_TR("No zone covers depth %1; the dungeon ends at depth %2.")};

constexpr Label neverMet =
    FROSTLINE_TR("Zone %1, seed %2, depth %3: none of %6 floors met the requirement, and “%5” "
                 "rejected the most. Loosen %4 (“%F”).");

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

std::optional<int> Floor::readyObjectAt(Point cell, ObjectTrigger trigger,
                                        const Ruleset& rules) const {
    const auto found = std::ranges::find(objects, cell, &FloorObject::cell);
    const bool isReady = found != objects.end() && !found->isSpent &&
                         rules.objects[found->object].design->trigger == trigger;
    return isReady ? std::optional(static_cast<int>(found - objects.begin())) : std::nullopt;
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
    for (FloorObject& object : objects) {
        object.seen =
            object.seen || (object.isHidden ? object.isBeside(player) : visible.test(object.cell));
    }
}

void Floor::reveal() {
    seen.fill(seen.bounds());
    for (FloorItem& item : items) {
        item.seen = true;
    }
    for (FloorObject& object : objects) {
        object.seen = object.seen || !object.isHidden;
    }
}

std::string lettersOf(KeyRing keys) {
    std::string letters;
    for (int index = 0; index < keyLetterCount; ++index) {
        letters.append(keys.has(index) ? 1 : 0, letterOf(keyTile(index)));
    }
    return letters;
}

Problems floorErrors(const Ruleset& rules, int depth) {
    if (const DepthRules* here = rules.atDepth(depth)) {
        return rules.errorsAffecting({Path{"rarity"}, Path{"zones", rules.zones[here->zone].id}});
    }
    return {{noSuchDepth, {"zones"}, {std::to_string(depth), std::to_string(rules.lastDepth())}}};
}

Result<Layout> candidateLayout(const Ruleset& rules, Seed seed, int depth, int remake) {
    const DepthRules& here = *rules.atDepth(depth);
    if (here.level) {
        // A run that began in this level may have been allowed its faults; coming down to it is
        // not.
        const Blueprint& level = *rules.levels[*here.level].blueprint;
        return level.problems.empty() ? Result<Layout>(layoutOf(level, seed, depth))
                                      : level.problems.front();
    }
    const ZoneRules& zone = rules.zones[here.zone];
    return generateLayout(*zone.design, zone.id, seed, depth, here.vaults, here.plans, remake);
}

// A candidate that cannot be made is a fault of the design, which remaking must not hide.
Result<Layout> layoutAt(const Ruleset& rules, Seed seed, int depth) {
    const DepthRules& here = *rules.atDepth(depth);
    const ZoneRules& zone = rules.zones[here.zone];
    if (here.level || zone.requirement.empty()) {
        return candidateLayout(rules, seed, depth, 0);
    }
    RequirementTally tally;
    while (tally.floors < mostRemakes) {
        if (Result<Layout> layout = tally.tryCandidate(rules, seed, depth, tally.floors);
            !layout || tally.accepted > 0) {
            return layout;
        }
    }
    const std::vector<int>& rejected = tally.rejected;
    Problem failure = FloorRequest{*zone.design, zone.id, seed, depth}.failure(neverMet, "require");
    failure.arguments.push_back(
        zone.requirement[std::ranges::max_element(rejected) - rejected.begin()].text);
    failure.arguments.push_back(std::to_string(mostRemakes));
    return failure;
}

Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth) {
    Result<Layout> layout = layoutAt(rules, seed, depth);
    return layout ? populate(rules, seed, depth, *std::move(layout)) : layout.problem();
}

} // namespace frostline
