#include "core/generation/plans/plan_layout.h"

#include "core/generation/plans/corridor_router.h"
#include "core/generation/plans/room_placer.h"
#include "core/generation/vaults.h"
#include "core/grid/regions.h"
#include "core/reachability/variations.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr Label planDoesNotFit =
    FROSTLINE_TR("Zone %1, seed %2, depth %3: the floor is too small for the rooms and corridors "
                 "of the plan “%5”. Raise %4 (“%F”), or simplify the plan.");
constexpr Label roomCramped =
    FROSTLINE_TR("Zone %1, seed %2, depth %3: the room “%6” of the plan “%5” has too little free "
                 "floor for what it holds. Give it a larger vault, or change %4 (“%F”).");
constexpr Label planNotFinishable =
    FROSTLINE_TR("Zone %1, seed %2, depth %3: a vault of the plan “%5” has a lock whose key finds "
                 "no place before it. Change %4 (“%F”).");

constexpr int quickAttempts = 4;
constexpr int mostAttempts = 120;
constexpr int mostCellsSearched = 6'000'000;

/// A room before it has a place: its cells count from its own top left.
struct RoomShape {
    Rect area;
    /// The variation that it has, and where in the area that goes.
    std::optional<Blueprint> vault;
    VaultStamp stamp;
    std::vector<Doorway> doorways;
};

Point insideOf(const Doorway& doorway) {
    return doorway.cell - offsetOf(doorway.outward);
}

/// The vault's own, if they are enough and a player can get from each to the others with no key.
std::vector<Doorway> entrancesOf(const RoomShape& shape, std::size_t needed) {
    Layout alone{.terrain = Terrain(BitGrid(shape.area.width(), shape.area.height()).inverted()),
                 .vaultCells = BitGrid(shape.area.width(), shape.area.height())};
    stampVault(alone, *shape.vault, shape.stamp);
    std::vector<Doorway> entrances = doorwaysRound(shape.area);
    std::erase_if(entrances, [&](const Doorway& each) {
        return !alone.terrain.walkable().test(insideOf(each));
    });
    const Regions regions(alone.terrain.passable());
    std::vector<Point> apart;
    for (const Doorway& entrance : entrances) {
        if (!regions.at(insideOf(entrance)) ||
            regions.at(insideOf(entrance)) != regions.at(insideOf(entrances.front()))) {
            return {};
        }
        if (std::ranges::all_of(
                apart, [&](Point other) { return squaredDistance(other, entrance.cell) >= 4; })) {
            apart.push_back(entrance.cell);
        }
    }
    return apart.size() >= needed ? entrances : std::vector<Doorway>();
}

class PlanBuilder {
public:
    PlanBuilder(const FloorRequest& request, const PlanGraph& plan, RandomStream& stream)
        : request_(request), plan_(plan), stream_(stream) {
        RandomStream variations = request.streamFor(Feature::Variations);
        for (const PlanGraph::Room& room : plan.rooms) {
            shapes_.emplace_back();
            if (room.vault) {
                shapes_.back().vault = varied(*room.vault, drawVariation(*room.vault, variations));
            }
        }
    }

    Result<Layout> run() {
        int unfinishable = 0;
        for (int attempt = 0; attempt < (hasPlacedRooms_ ? mostAttempts : mostAttempts / 3) &&
                              budget_ > 0 && unfinishable < quickAttempts;
             ++attempt) {
            if (arrange(attempt)) {
                if (Layout layout = dig(); furnish(layout)) {
                    return layout;
                }
                ++unfinishable;
            }
        }
        Problem failure =
            unfinishable > 0
                ? request_.failure(crampedRoom_.empty() ? planNotFinishable : roomCramped, "plans")
                : request_.failure(planDoesNotFit,
                                   request_.width < request_.height ? "width" : "height");
        failure.arguments.insert(failure.arguments.end(), {plan_.id, crampedRoom_});
        return failure;
    }

private:
    /// After the first attempts, rooms are ever nearer to their smallest.
    void drawShape(RoomShape& shape, const PlanGraph::Room& room, int attempt) {
        if (!shape.vault) {
            const int longest =
                std::max(room.longestSide() - attempt / quickAttempts, room.shortestSide());
            const int width = stream_.between(room.shortestSide(), longest);
            shape.area = Rect::at({}, width, stream_.between(room.shortestSide(), longest));
            shape.doorways = doorwaysRound(shape.area);
            return;
        }
        shape.stamp = VaultStamp::draw(*shape.vault, stream_);
        shape.area = shape.stamp.area();
        shape.doorways = entrancesOf(shape, room.passages.size());
        if (shape.doorways.empty()) {
            shape.stamp.corner = {1, 1};
            shape.area = shape.stamp.area().grown(1);
            shape.doorways = doorwaysRound(shape.area);
        }
    }

    /// Finds `rooms_` and `corridors_`.
    bool arrange(int attempt) {
        const Rect space = request_.interior();
        rooms_.clear();
        for (std::size_t index = 0; index < shapes_.size(); ++index) {
            drawShape(shapes_[index], plan_.rooms[index], attempt);
            rooms_.push_back(shapes_[index].area);
            if (rooms_.back().width() > space.width() || rooms_.back().height() > space.height()) {
                return false;
            }
        }
        RoomPlacer placer(plan_, rooms_, space, stream_);
        if (attempt < 2 || attempt % 6 == 3) {
            placer.startOutward();
        } else {
            placer.startFromLoop(attempt < quickAttempts || attempt % 3 == 2
                                     ? neighboursIn(plan_)
                                     : triangulated(plan_, stream_));
        }
        placer.improve(attempt < 2 ? 8 : attempt < quickAttempts ? 24 : 60);
        if (!placer.areRoomsApart() || placer.crossings() > (attempt < 2 * quickAttempts ? 0 : 1)) {
            return false;
        }
        hasPlacedRooms_ = true;
        rooms_ = placer.rooms();
        std::vector<std::vector<Doorway>> doorways;
        for (std::size_t index = 0; index < shapes_.size(); ++index) {
            for (Doorway& doorway : doorways.emplace_back(shapes_[index].doorways)) {
                doorway.cell = doorway.cell + cornerOf(index);
            }
            if (attempt % 2 == 0 && plan_.rooms[index].passages.size() > 4 &&
                std::ssize(doorways.back()) ==
                    2 * (rooms_[index].width() + rooms_[index].height())) {
                doorways.back() = allottedDoorways(plan_, rooms_, static_cast<int>(index));
            }
        }
        auto corridors = CorridorRouter(plan_, space.grown(1), rooms_, doorways, budget_)
                             .route(attempt < 2 ? 8 : 30);
        corridors_ = std::move(corridors).value_or(std::vector<std::vector<Point>>());
        return !corridors_.empty();
    }

    Point cornerOf(std::size_t room) const { return {rooms_[room].left, rooms_[room].top}; }

    Layout dig() {
        const BitGrid nothing(request_.width, request_.height);
        BitGrid floor = nothing;
        for (const Rect room : rooms_) {
            floor.fill(room);
        }
        for (const std::vector<Point>& corridor : corridors_) {
            std::ranges::for_each(corridor, [&](Point cell) { floor.set(cell); });
        }
        Layout layout{.terrain = Terrain(floor),
                      .carved = nothing,
                      .vaultCells = nothing,
                      .plan = plan_.id,
                      .remake = request_.remake};
        for (std::size_t index = 0; index < rooms_.size(); ++index) {
            layout.rooms.push_back({plan_.rooms[index].id, rooms_[index]});
            if (VaultStamp stamp = shapes_[index].stamp; shapes_[index].vault) {
                stamp.corner = stamp.corner + cornerOf(index);
                stampVault(layout, *shapes_[index].vault, stamp);
                wallUpBlindDoors(layout.terrain, index);
            }
        }
        RandomStream doors = request_.streamFor(Feature::Doors);
        for (std::size_t index = 0; index < corridors_.size(); ++index) {
            fitDoors(layout.terrain, plan_.passages[index], corridors_[index], doors);
            layout.passages.push_back({plan_.passages[index].id, corridors_[index]});
        }
        return layout;
    }

    /// A vault's entrance that no passage uses would be a door to solid rock.
    void wallUpBlindDoors(Terrain& terrain, std::size_t room) const {
        for (const Doorway& doorway : shapes_[room].doorways) {
            const Point cell = insideOf(doorway) + cornerOf(room);
            const auto leadsOn = [&](Direction side) {
                return terrain.walkable().test(cell + side);
            };
            if (terrain.at(cell) == Tile::Door &&
                std::ranges::count_if(straightDirections, leadsOn) == 1) {
                terrain.set(cell, Tile::Wall);
            }
        }
    }

    void fitDoors(Terrain& terrain, const PlanGraph::Link& link, const std::vector<Point>& corridor,
                  RandomStream& doors) const {
        for (const auto& [room, cell] :
             {std::pair{link.from, corridor.front()}, {link.to, corridor.back()}}) {
            if (doors.happens(plan_.doorChance) && !shapes_[room].vault) {
                terrain.set(cell, Tile::Door);
            }
        }
        if (link.lock) {
            terrain.set(corridor.back(), lockTile(*link.lock));
        }
    }

    /// Plain floor of the room that needs no key from its doorways, and has nothing on it.
    std::optional<Point> freeCellIn(const Layout& layout, int room) {
        BitGrid free(request_.width, request_.height);
        free.fill(rooms_[room]);
        if (shapes_[room].vault) {
            const int passage = plan_.rooms[room].passages.front();
            const Point doorway = plan_.passages[passage].from == room ? corridors_[passage].front()
                                                                       : corridors_[passage].back();
            const Rect area = rooms_[room];
            const Regions regions(free & layout.terrain.passable());
            const auto entered = regions.at({std::clamp(doorway.x, area.left, area.right),
                                             std::clamp(doorway.y, area.top, area.bottom)});
            free = regions.cellsWhere([&](int region) { return region == entered; });
        }
        free &= layout.terrain.plainFloor();
        for (const std::vector<Placements::Placed>* list : layout.placements.lists()) {
            std::ranges::for_each(
                *list, [&](const Placements::Placed& placed) { free.set(placed.cell, false); });
        }
        return free.any() ? std::optional(free.nthCell(stream_.below(free.count()))) : std::nullopt;
    }

    bool furnish(Layout& layout) {
        crampedRoom_.clear();
        for (int index = 0; index < std::ssize(rooms_); ++index) {
            const PlanRoom& room = *plan_.rooms[index].design;
            const auto put = [&](Tile tile) {
                const std::optional<Point> cell = freeCellIn(layout, index);
                crampedRoom_ = cell ? crampedRoom_ : plan_.rooms[index].id;
                layout.terrain.set(cell.value_or(Point()), tile);
                return cell.value_or(Point());
            };
            if (room.role != RoomRole::Plain) {
                (room.role == RoomRole::Start ? layout.start : layout.stairs) =
                    put(room.role == RoomRole::Start ? Tile::Start : Tile::Stairs);
            }
            if (const std::optional<int> letter = chosenIndex(room.key)) {
                put(keyTile(*letter));
            }
            if (!room.object.empty()) {
                layout.placements.objects.push_back({.id = room.object,
                                                     .cell = put(Tile::Floor),
                                                     .opens = plan_.rooms[index].lever});
            }
        }
        return crampedRoom_.empty() && addMissingKeys(layout, stream_) && layout.canBeFinished();
    }

    const FloorRequest& request_;
    const PlanGraph& plan_;
    RandomStream& stream_;
    int budget_ = mostCellsSearched;
    /// Until it has, there is little hope, and it gives up sooner.
    bool hasPlacedRooms_ = false;
    /// The id of one that could not be furnished.
    std::string crampedRoom_;
    std::vector<RoomShape> shapes_;
    std::vector<Rect> rooms_;
    std::vector<std::vector<Point>> corridors_;
};

} // namespace

Result<Layout> layOutPlan(const FloorRequest& request, const PlanGraph& plan,
                          RandomStream& stream) {
    return PlanBuilder(request, plan, stream).run();
}

} // namespace frostline
