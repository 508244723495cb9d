// Fills a layout with monsters and items.

#include "core/generation/floor_request.h"
#include "core/grid/counted_cells.h"
#include "core/run/floor.h"
#include "core/run/spawning.h"

namespace frostline {
namespace {

constexpr Label noRoom =
    FROSTLINE_TR("Zone %1, seed %2, depth %3: the floor has no room for so many. Lower %4 "
                 "(“%F”), or make the floor larger.");

constexpr ProblemKind noRoomForPlacement{
    "generation_failed",
    FROSTLINE_TR("Seed %2, depth %3: the floor has no room for all of “%1”. Make the "
                 "encounter smaller, or the floor larger.")};

/// The cells still free to put something in. The preferred ones go first.
class FreeCells {
public:
    FreeCells(const BitGrid& cells, const BitGrid& preferred)
        : preferred_(cells & preferred), others_(cells.without(preferred)) {}

    std::optional<Point> take(RandomStream& stream) {
        CountedCells& cells = preferred_.count() > 0 ? preferred_ : others_;
        if (cells.count() == 0) {
            return std::nullopt;
        }
        const Point cell = cells.nthCell(stream.below(cells.count()));
        cells.remove(cell);
        return cell;
    }

private:
    CountedCells preferred_;
    CountedCells others_;
};

/// What and where come from separate streams, so that editing a table moves nothing.
enum StreamPart { What, Where };

class Populator {
public:
    Populator(const Ruleset& rules, Seed seed, int depth, std::optional<LevelId> level,
              Layout layout)
        : rules_(rules), here_(*rules.atDepth(depth)), zone_(rules.zones[here_.zone]), seed_(seed),
          depth_(depth), level_(level), layout_(std::move(layout)) {}

    Result<Floor> run() {
        makeEmptyFloor();
        if (const std::optional<Problem> problem = addPlacements()) {
            return *problem;
        }
        if (here_.boss && level_ == here_.level && floor_.terrain.contains(floor_.stairs)) {
            const std::span<Monster> boss = spawnAround(rules_, floor_, *here_.boss, floor_.stairs);
            if (boss.empty()) {
                return noRoomFor(zone_.design->boss, {"zones", zone_.id, "boss"});
            }
            for (Monster& monster : boss) {
                monster.isBoss = true;
            }
        }
        if (!level_ || rules_.levels[*level_].design->populate) {
            if (!addMonsters()) {
                return failure("monsters.count");
            }
            if (!addLoot()) {
                return failure("loot.count");
            }
        }
        return std::move(floor_);
    }

private:
    Problem failure(const std::string& parameter) const {
        return FloorRequest{*zone_.design, zone_.id, seed_, depth_}.failure(noRoom, parameter);
    }

    Problem noRoomFor(const std::string& spawn, Path place) const {
        return {noRoomForPlacement,
                std::move(place),
                {spawn, seed_.toString(), std::to_string(depth_)}};
    }

    /// A vault's placements have been turned and moved, so its zone's table stands for them.
    Path placeOf(const Placements::Monster& placed) const {
        return level_ ? Path{"levels", rules_.levels[*level_].id, "monsters", cellText(placed.cell)}
                      : Path{"zones", zone_.id, "vaults"};
    }

    void makeEmptyFloor() {
        const BitGrid nothing(layout_.terrain.width(), layout_.terrain.height());
        floor_ = {.zone = here_.zone,
                  .sight = zone_.design->sight.at(depth_),
                  .terrain = std::move(layout_.terrain),
                  .player = layout_.start,
                  .stairs = layout_.stairs,
                  .visible = nothing,
                  .seen = nothing,
                  .roamingStream = RandomStream(seed_, Purpose::Roaming, depth_),
                  .dropStream = RandomStream(seed_, Purpose::Drops, depth_)};
        floor_.look();
    }

    void addItem(ItemId item, Point cell) {
        floor_.items.push_back(
            {item, rules_.items[item].design->quantity, cell, floor_.visible.test(cell)});
    }

    std::optional<Problem> addPlacements() {
        for (const Placements::Monster& placed : layout_.placements.monsters) {
            const std::span<Monster> members =
                spawnAround(rules_, floor_, *rules_.findSpawn(placed.id), placed.cell);
            if (members.empty()) {
                return noRoomFor(placed.id, placeOf(placed));
            }
            for (Monster& monster : members) {
                monster.patrol = placed.patrol;
                if (!monster.patrol.empty()) {
                    monster.patrol.push_back(monster.post);
                }
            }
        }
        for (const Placements::Item& placed : layout_.placements.items) {
            addItem(*rules_.items.find(placed.id), placed.cell);
        }
        return std::nullopt;
    }

    BitGrid openFloor() const { return floor_.terrain.plainFloor().without(layout_.vaultCells); }

    /// Out of sight of the start, while there is room for that.
    bool addMonsters() {
        FreeCells free(openFloor(), floor_.visible.inverted());
        RandomStream what(seed_, Purpose::Monsters, depth_, What);
        RandomStream where(seed_, Purpose::Monsters, depth_, Where);
        for (int left = zone_.design->monsters.count.at(depth_); left > 0; --left) {
            const std::optional<Point> cell = free.take(where);
            if (!cell || spawnAround(rules_, floor_, here_.monsters.draw(what), *cell).empty()) {
                return false;
            }
        }
        return true;
    }

    /// The first finds go one to a locked room, so that a key is worth fetching.
    bool addLoot() {
        const int count = zone_.design->loot.count.at(depth_);
        if (count == 0) {
            return true;
        }
        const BitGrid open = openFloor();
        std::vector<FreeCells> places;
        for (const BitGrid& room : layout_.lockedRooms) {
            places.emplace_back(open, room);
        }
        places.emplace_back(open, open);

        RandomStream what(seed_, Purpose::Loot, depth_, What);
        RandomStream where(seed_, Purpose::Loot, depth_, Where);
        for (int index = 0; index < count; ++index) {
            const auto cell = places[std::min<std::size_t>(index, places.size() - 1)].take(where);
            if (!cell) {
                return false;
            }
            addItem(here_.loot.draw(what), *cell);
        }
        return true;
    }

    const Ruleset& rules_;
    const DepthRules& here_;
    const ZoneRules& zone_;
    Seed seed_;
    int depth_;
    std::optional<LevelId> level_;
    Layout layout_;
    Floor floor_;
};

} // namespace

Result<Floor> populate(const Ruleset& rules, Seed seed, int depth, Layout layout) {
    return Populator(rules, seed, depth, rules.atDepth(depth)->level, std::move(layout)).run();
}

Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth, LevelId level, Point player) {
    Layout layout = layoutOf(*rules.levels[level].blueprint);
    layout.start = player;
    return Populator(rules, seed, depth, level, std::move(layout)).run();
}

} // namespace frostline
