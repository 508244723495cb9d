#include "core/run/floor.h"

#include "core/dungeon/sight.h"

namespace frostline {
namespace {

constexpr ProblemKind noSuchDepth{
    "no_such_depth",
    FROSTLINE_TR("Core", "No zone covers depth %1; the dungeon ends at depth %2.")};
constexpr ProblemKind noRoomForMonsters{
    "generation_failed",
    FROSTLINE_TR("Core", "In zone “%1”, seed %2, depth %3, there is no room for %4 monsters. Lower "
                         "monsters.count, or make the floor larger.")};

/// The cells still free to put something in. Those out of sight of the start go first.
class FreeCells {
public:
    explicit FreeCells(const Floor& floor)
        : hidden_(floor.terrain.plainFloor().without(floor.visible)),
          inSight_(floor.terrain.plainFloor() & floor.visible), hiddenCount_(hidden_.count()),
          inSightCount_(inSight_.count()) {}

    int count() const { return hiddenCount_ + inSightCount_; }

    Point take(RandomStream& stream) {
        BitGrid& cells = hiddenCount_ > 0 ? hidden_ : inSight_;
        int& left = hiddenCount_ > 0 ? hiddenCount_ : inSightCount_;
        const Point cell = cells.nthCell(stream.below(left--));
        cells.set(cell, false);
        return cell;
    }

private:
    BitGrid hidden_;
    BitGrid inSight_;
    int hiddenCount_;
    int inSightCount_;
};

} // namespace

std::optional<int> Floor::monsterAt(Point cell) const {
    for (int index = 0; index < std::ssize(monsters); ++index) {
        if (monsters[index].cell == cell && monsters[index].actor.isAlive()) {
            return index;
        }
    }
    return std::nullopt;
}

void Floor::look() {
    computeSight(terrain.transparent(), player, sight, visible);
    seen |= visible;
}

Problems floorErrors(const Ruleset& rules, int depth) {
    if (const DepthRules* here = rules.atDepth(depth)) {
        return rules.errorsAffecting({{"zones", rules.zones[here->zone].id}});
    }
    return {{noSuchDepth, {"zones"}, {std::to_string(depth), std::to_string(rules.lastDepth())}}};
}

Result<Layout> layoutAt(const Ruleset& rules, Seed seed, int depth) {
    const ZoneRules& zone = rules.zones[rules.atDepth(depth)->zone];
    return generateLayout(*zone.design, zone.id, seed, depth);
}

Result<Floor> populate(const Ruleset& rules, Seed seed, int depth, Layout layout) {
    const DepthRules& here = *rules.atDepth(depth);
    const ZoneRules& zone = rules.zones[here.zone];
    const BitGrid nothing(layout.terrain.width(), layout.terrain.height());
    Floor floor{.zone = here.zone,
                .sight = zone.design->sight.at(depth),
                .terrain = std::move(layout.terrain),
                .player = layout.start,
                .stairs = layout.stairs,
                .visible = nothing,
                .seen = nothing,
                .roamingStream = RandomStream(seed, Purpose::Roaming, depth)};
    floor.look();

    FreeCells free(floor);
    const int count = zone.design->monsters.count.at(depth);
    if (count > free.count()) {
        return Problem{noRoomForMonsters,
                       {"zones", zone.id, "monsters", "count"},
                       {zone.id, seed.toString(), std::to_string(depth), std::to_string(count)}};
    }
    // Two streams, so that editing the table moves nobody.
    RandomStream kinds(seed, Purpose::Monsters, depth, 0);
    RandomStream cells(seed, Purpose::Monsters, depth, 1);
    floor.monsters.reserve(count);
    for (int number = 0; number < count; ++number) {
        const EnemyId enemy = here.monsters.draw(kinds);
        const Point cell = free.take(cells);
        floor.monsters.push_back(
            {number, enemy, Actor::from(*rules.enemies[enemy].design), cell, cell});
    }
    return floor;
}

Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth) {
    Result<Layout> layout = layoutAt(rules, seed, depth);
    return layout ? populate(rules, seed, depth, *std::move(layout)) : layout.problem();
}

} // namespace frostline
