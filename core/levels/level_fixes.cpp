#include "core/levels/level_fixes.h"

#include "core/content/level_cells.h"
#include "core/generation/layout.h"
#include "core/grid/paths.h"
#include "core/grid/regions.h"
#include "core/levels/corridor_fix.h"
#include "core/reachability/level_setting.h"
#include "core/reachability/reachability.h"

namespace frostline {
namespace {

constexpr ProblemKind noFreeFloor{
    "no_room", FROSTLINE_TR("There is no free floor for it within reach. Paint some first.")};

class Fixer {
public:
    Fixer(Level level, const Problem& problem, const Levers& levers)
        : level_(std::move(level)), problem_(problem),
          blueprint_(readBlueprint(level_, "", levers)), setting_(blueprint_, level_.kind),
          start_(firstCellOf(setting_.terrain, Tile::Start)) {}

    Result<Level> apply(LevelFix fix) {
        return carryOut(fix) ? Result<Level>(level_) : Problem{noFreeFloor, problem_.path};
    }

private:
    bool carryOut(LevelFix fix) {
        switch (fix) {
        case LevelFix::AddRoom:
            level_.rows = level_.kind == LevelKind::Vault
                              ? std::vector<std::string>{"#####", "#...+", "#####"}
                              : std::vector<std::string>{"#####", "#<.>#", "#####"};
            return true;
        case LevelFix::PlaceStart:
            return put(nearest(freeFloor() & largestArea(), {}), Tile::Start);
        case LevelFix::PlaceStairs:
            return put(furthestFromStart(), Tile::Stairs);
        case LevelFix::MakeFloor:
            return put(problem_.cell, Tile::Floor);
        case LevelFix::MakeWall:
            std::ranges::transform(
                level_.rows, level_.rows.begin(),
                [this](const std::string& row) { return withKnownLetters(row); });
            return true;
        case LevelFix::CarveCorridor:
            return carve();
        case LevelFix::PlaceKey:
            return put(nearest(freeWithinReach(), *problem_.cell),
                       keyTile(letterIndex(tileAtFault())));
        case LevelFix::MoveKey:
            if (!isKey(tileAtFault())) {
                return movePlacement("objects", cellText(*problem_.cell),
                                     nearest(freeWithinReach(), *problem_.cell));
            }
            return put(nearest(freeWithinReach(), *problem_.cell), tileAtFault()) &&
                   put(problem_.cell, Tile::Floor);
        case LevelFix::MoveToFloor:
            return moveToFloor();
        case LevelFix::RemovePlacement:
            break;
        }
        removePlacement();
        return true;
    }

    Tile tileAtFault() const { return blueprint_.terrain.at(*problem_.cell); }

    bool put(std::optional<Point> cell, Tile tile) {
        if (cell) {
            setLetter(level_, *cell, letterOf(tile));
        }
        return cell.has_value();
    }

    /// A character of several bytes becomes one wall.
    std::string withKnownLetters(const std::string& row) const {
        std::string known;
        for (const char letter : row) {
            if (letter == ' ' || tileFromLetter(letter) || suitsKind(letter, level_.kind)) {
                known += letter;
            } else if ((letter & 0xC0) != 0x80) {
                known += letterOf(Tile::Wall);
            }
        }
        return known;
    }

    /// Plain floor with no placement or waypoint.
    BitGrid freeFloor() const {
        BitGrid free = blueprint_.terrain.plainFloor();
        const auto take = [&](Point cell) {
            if (free.contains(cell)) {
                free.set(cell, false);
            }
        };
        for (const std::vector<Placements::Placed>* list : blueprint_.placements.lists()) {
            for (const Placements::Placed& placed : *list) {
                take(placed.cell);
                std::ranges::for_each(placed.patrol, take);
            }
        }
        for (const VaryingCells& group : blueprint_.groups) {
            std::ranges::for_each(group.cells, take);
        }
        return free;
    }

    BitGrid freeWithinReach() const {
        return setting_.terrain.contains(start_)
                   ? freeFloor() &
                         setting_.inLevel(checkReachability(setting_.terrain).reachableCells)
                   : freeFloor();
    }

    BitGrid largestArea() const {
        const Regions areas(blueprint_.terrain.passable());
        const auto largest = std::ranges::max_element(areas.sizes()) - areas.sizes().begin();
        return areas.cellsWhere([largest](int area) { return area == largest; });
    }

    template <class Cost>
    static std::optional<Point> cheapest(const BitGrid& among, Cost cost) {
        const std::vector<Point> cells = among.cells();
        return cells.empty() ? std::nullopt
                             : std::optional(*std::ranges::min_element(cells, {}, cost));
    }

    static std::optional<Point> nearest(const BitGrid& among, Point to) {
        const Point aim{std::clamp(to.x, 0, among.width()), std::clamp(to.y, 0, among.height())};
        return cheapest(among, [aim](Point cell) { return squaredDistance(cell, aim); });
    }

    std::optional<Point> furthestFromStart() const {
        const Grid<int> steps = distancesFrom(blueprint_.terrain.walkable(), start_);
        return cheapest(freeWithinReach(), [&](Point cell) { return -steps[cell]; });
    }

    bool carve() {
        const std::vector<Point> cells =
            corridorTo(setting_.terrain, start_, *problem_.cell + setting_.corner());
        for (const Point cell : cells) {
            put(cell - setting_.corner(), Tile::Floor);
        }
        return !cells.empty();
    }

    // A placement's path is `levels.ID.TABLE.CELL`, and a waypoint's goes on to `patrol`.
    const std::string& placementKey() const { return problem_.path[3]; }
    bool isWaypoint() const { return problem_.path.size() > 4; }

    /// With nowhere to go it stays, and this gives false.
    bool movePlacement(const std::string& sort, const std::string& from, std::optional<Point> to) {
        forEachPlacementSort([&](const char* key, auto table) {
            if (to && key == sort) {
                const auto placement = (level_.*table).find(from);
                (level_.*table).erase(from);
                (level_.*table).edit(cellText(*to)) = *placement;
            }
        });
        return to.has_value();
    }

    bool moveToFloor() {
        const std::optional<Point> cell = nearest(freeFloor(), *problem_.cell);
        if (cell && isWaypoint()) {
            std::ranges::replace(level_.monsters.edit(placementKey()).patrol,
                                 cellText(*problem_.cell), cellText(*cell));
            return true;
        }
        return movePlacement(problem_.path[2], placementKey(), cell);
    }

    void removePlacement() {
        if (isWaypoint()) {
            std::erase(level_.monsters.edit(placementKey()).patrol, problem_.arguments.front());
            return;
        }
        forEachPlacementSort([&](const char* key, auto table) {
            if (key == problem_.path[2]) {
                (level_.*table).erase(placementKey());
            }
        });
    }

    Level level_;
    const Problem& problem_;
    /// Both are of the level before the fix.
    const Blueprint blueprint_;
    const LevelSetting setting_;
    /// In the setting; outside it if there is none.
    Point start_;
};

} // namespace

std::span<const EnumName> namesOf(LevelFix) {
    static constexpr EnumName names[] = {{"add_room", FROSTLINE_TR("Add a room")},
                                         {"place_start", FROSTLINE_TR("Place a start")},
                                         {"place_stairs", FROSTLINE_TR("Place stairs")},
                                         {"make_floor", FROSTLINE_TR("Make it floor")},
                                         {"make_wall", FROSTLINE_TR("Make unknown letters wall")},
                                         {"carve_corridor", FROSTLINE_TR("Carve a corridor")},
                                         {"place_key", FROSTLINE_TR("Place its key")},
                                         {"move_key", FROSTLINE_TR("Move the key within reach")},
                                         {"move_to_floor", FROSTLINE_TR("Move it onto floor")},
                                         {"remove_placement", FROSTLINE_TR("Remove it")}};
    return names;
}

std::optional<LevelFix> fixFor(const Problem& problem) {
    static constexpr std::pair<std::string_view, LevelFix> fixes[] = {
        {"empty_level", LevelFix::AddRoom},
        {"no_start", LevelFix::PlaceStart},
        {"no_stairs", LevelFix::PlaceStairs},
        {"several_starts", LevelFix::MakeFloor},
        {"stairs_in_vault", LevelFix::MakeFloor},
        {"unknown_tile", LevelFix::MakeWall},
        {"stairs_unreachable", LevelFix::CarveCorridor},
        {"key_unreachable", LevelFix::CarveCorridor},
        {"unreachable_cells", LevelFix::CarveCorridor},
        {"missing_key", LevelFix::PlaceKey},
        {"not_on_floor", LevelFix::MoveToFloor},
        {"bad_cell", LevelFix::RemovePlacement},
        {"empty_placement", LevelFix::RemovePlacement}};
    if (!problem.path.startsWith({"levels"})) {
        return std::nullopt;
    }
    // What lies behind a lock is mended by way of its key, which has a problem of its own.
    if (isBehindLock(problem)) {
        return problem.kind.code == "key_unreachable" ? std::optional(LevelFix::MoveKey)
                                                      : std::nullopt;
    }
    const auto* found =
        std::ranges::find(fixes, problem.kind.code, [](const auto& fix) { return fix.first; });
    return found != std::end(fixes) ? std::optional(found->second) : std::nullopt;
}

Result<Level> withFix(Level level, const Problem& problem, const Levers& levers) {
    return Fixer(std::move(level), problem, levers).apply(*fixFor(problem));
}

} // namespace frostline
