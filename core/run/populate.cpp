// Fills a layout with monsters, items and objects.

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

constexpr ProblemKind noRoomInRoom{"generation_failed",
                                   FROSTLINE_TR("Seed %1, depth %2: the room has no space for so "
                                                "many. Lower the count, or make the room larger.")};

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
enum StreamPart { What, Where, PartCount };

/// Of the streams that one floor has for one purpose.
constexpr int mostParts = 3 * PartCount * maxPlanRooms;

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
        for (const PlacedRoom& room : layout_.rooms) {
            if (const std::optional<Problem> problem = fillRoom(room)) {
                return *problem;
            }
        }
        if (!level_ || rules_.levels[*level_].design->populate) {
            if (!addMonsters(zone_.design->monsters.count.at(depth_), here_.monsters, openFloor(),
                             Purpose::Monsters)) {
                return failure("monsters.count");
            }
            if (!addLoot()) {
                return failure("loot.count");
            }
            if (!addObjects(zone_.design->objects.count.at(depth_), here_.objects, {},
                            Purpose::Objects)) {
                return failure("objects.count");
            }
        }
        if (!floor_.objects.empty()) {
            floor_.look();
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
    Path placeOf(const Placements::Placed& placed) const {
        return level_ ? Path{"levels", rules_.levels[*level_].id, "monsters", cellText(placed.cell)}
                      : Path{"zones", zone_.id, layout_.plan.empty() ? "vaults" : "plans"};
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

    void addObject(ObjectId object, Point cell) {
        floor_.objects.push_back({object, cell, rules_.objects[object].design->hidden});
    }

    RandomStream streamFor(Purpose purpose, int part) const {
        return {seed_, purpose, depth_, layout_.remake * mostParts + part};
    }

    /// What a placement comes to. `compile` makes a table ready, and `find` looks up an id.
    template <class Choice, class Compile, class Find>
    std::optional<Choice> outcomeOf(const Placements::Placed& placed,
                                    const WeightedTable<Choice>& ofZone, Compile compile,
                                    Find find) {
        if (!placed.id.empty() && placed.chance >= Chance::percent(100)) {
            return find(placed.id);
        }
        variety_ = variety_.value_or(streamFor(Purpose::Placements, 0));
        if (!variety_->happens(placed.chance)) {
            return std::nullopt;
        }
        if (!placed.id.empty()) {
            return find(placed.id);
        }
        Table<Curve> named;
        named.edit(placed.table) = Curve(1);
        const WeightedTable<Choice> table =
            placed.fromZone ? ofZone : (rules_.*compile)(named, depth_);
        return table.empty() ? std::nullopt : std::optional(table.draw(*variety_));
    }

    std::optional<Problem> addPlacements() {
        for (const Placements::Placed& placed : layout_.placements.monsters) {
            const auto spawn =
                outcomeOf(placed, here_.monsters, &Ruleset::monsterTable,
                          [this](const std::string& id) { return rules_.findSpawn(id); });
            const std::span<Monster> members =
                spawn ? spawnAround(rules_, floor_, *spawn, placed.cell) : std::span<Monster>();
            if (spawn && members.empty()) {
                const auto* group = std::get_if<EncounterId>(&*spawn);
                return noRoomFor(group != nullptr ? rules_.encounters[*group].id : placed.id,
                                 placeOf(placed));
            }
            for (Monster& monster : members) {
                monster.patrol = placed.patrol;
                if (!monster.patrol.empty()) {
                    monster.patrol.push_back(monster.post);
                }
            }
        }
        for (const Placements::Placed& placed : layout_.placements.items) {
            if (const auto item =
                    outcomeOf(placed, here_.loot, &Ruleset::itemTable,
                              [this](const std::string& id) { return rules_.items.find(id); })) {
                addItem(*item, placed.cell);
            }
        }
        for (const Placements::Placed& placed : layout_.placements.objects) {
            if (const auto object =
                    outcomeOf(placed, here_.objects, &Ruleset::objectTable,
                              [this](const std::string& id) { return rules_.objects.find(id); })) {
                addObject(*object, placed.cell);
            }
        }
        return std::nullopt;
    }

    BitGrid floorOf(Rect room) const {
        BitGrid cells(floor_.terrain.width(), floor_.terrain.height());
        cells.fill(room);
        return cells & floor_.terrain.plainFloor();
    }

    /// Calls `put(choice, cell)` so many times, or never for an empty table. False if there is no
    /// room.
    template <class Choice, class Put>
    bool scatter(int count, const WeightedTable<Choice>& table, FreeCells free, Purpose purpose,
                 Put put) {
        const int first = purpose == Purpose::Rooms ? PartCount * scatterings_++ : 0;
        RandomStream what = streamFor(purpose, first + What);
        RandomStream where = streamFor(purpose, first + Where);
        for (; count > 0 && !table.empty(); --count) {
            const std::optional<Point> cell = free.take(where);
            if (!cell || !put(table.draw(what), *cell)) {
                return false;
            }
        }
        return true;
    }

    /// Out of sight of the start, while there is room for that.
    bool addMonsters(int count, const WeightedTable<Spawn>& table, const BitGrid& cells,
                     Purpose purpose) {
        return scatter(count, table, FreeCells(cells, floor_.visible.inverted()), purpose,
                       [this](Spawn spawn, Point cell) {
                           return !spawnAround(rules_, floor_, spawn, cell).empty();
                       });
    }

    /// In the room or else anywhere, and away from walls while there is space, so that a trap can
    /// be walked round.
    bool addObjects(int count, const WeightedTable<ObjectId>& table, std::optional<Rect> room,
                    Purpose purpose) {
        if (count == 0) {
            return true;
        }
        BitGrid cells = room ? floorOf(*room) : openFloor();
        cells.set(floor_.player, false);
        std::ranges::for_each(floor_.objects,
                              [&](const FloorObject& each) { cells.set(each.cell, false); });
        std::ranges::for_each(floor_.items,
                              [&](const FloorItem& each) { cells.set(each.cell, false); });
        const BitGrid inTheOpen = floor_.terrain.walkable().inverted().grown().inverted();
        return scatter(count, table, FreeCells(cells, inTheOpen), purpose,
                       [this](ObjectId object, Point cell) {
                           addObject(object, cell);
                           return true;
                       });
    }

    std::optional<Problem> fillRoom(const PlacedRoom& placed) {
        const PlanRoom& room = *rules_.project.plans.find(layout_.plan)->rooms.find(placed.id);
        const auto tableOf = [this](const SpawnTable& own, const auto& ofZone, auto compile) {
            return own.table.empty() ? ofZone : (rules_.*compile)(own.table, depth_);
        };
        const auto put = [this](ItemId item, Point cell) {
            addItem(item, cell);
            return true;
        };
        const char* full = nullptr;
        if (const int count = room.monsters.count.at(depth_);
            count > 0 &&
            !addMonsters(count, tableOf(room.monsters, here_.monsters, &Ruleset::monsterTable),
                         floorOf(placed.area), Purpose::Rooms)) {
            full = "monsters";
        }
        if (const int count = room.loot.count.at(depth_);
            count > 0 &&
            !scatter(count, tableOf(room.loot, here_.loot, &Ruleset::itemTable),
                     FreeCells(floorOf(placed.area), floorOf(placed.area)), Purpose::Rooms, put)) {
            full = "loot";
        }
        if (const int count = room.objects.count.at(depth_);
            count > 0 &&
            !addObjects(count, tableOf(room.objects, here_.objects, &Ruleset::objectTable),
                        placed.area, Purpose::Rooms)) {
            full = "objects";
        }
        return full == nullptr ? std::nullopt
                               : std::optional(Problem{
                                     noRoomInRoom,
                                     {"plans", layout_.plan, "rooms", placed.id, full, "count"},
                                     {seed_.toString(), std::to_string(depth_)}});
    }

    BitGrid openFloor() const { return floor_.terrain.plainFloor().without(layout_.vaultCells); }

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

        RandomStream what = streamFor(Purpose::Loot, What);
        RandomStream where = streamFor(Purpose::Loot, Where);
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
    std::optional<RandomStream> variety_;
    /// How many of the tables of rooms have been drawn from.
    int scatterings_ = 0;
};

} // namespace

Result<Floor> populate(const Ruleset& rules, Seed seed, int depth, Layout layout) {
    return Populator(rules, seed, depth, rules.atDepth(depth)->level, std::move(layout)).run();
}

Result<Floor> buildFloor(const Ruleset& rules, Seed seed, int depth, LevelId level, Point player) {
    Layout layout = layoutOf(*rules.levels[level].blueprint, seed, depth, player);
    layout.start = player;
    return Populator(rules, seed, depth, level, std::move(layout)).run();
}

} // namespace frostline
