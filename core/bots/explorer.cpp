#include "core/bots/explorer.h"

#include "core/grid/paths.h"

namespace frostline {
namespace {

std::optional<Direction> stepIntoLock(const PlayerView& view, Point from) {
    if (view.keys().empty()) {
        return std::nullopt;
    }
    for (const Direction step : straightDirections) {
        if (view.keys().opens(view.tileAt(from + step))) {
            return step;
        }
    }
    return std::nullopt;
}

BitGrid passableWithout(const PlayerView& view, std::span<const Point> traps,
                        std::optional<Point> spared = {}) {
    BitGrid passable = view.passable();
    for (const Point trap : traps) {
        passable.set(trap, trap == spared);
    }
    return passable;
}

/// The places and the known items, without the player's own cell.
BitGrid goalsWithItems(const PlayerView& view, BitGrid places) {
    view.forEachItem([&](Point cell) { places.set(cell); });
    // Something may have been dropped underfoot, and is picked up only by stepping on it.
    places.set(view.position(), false);
    return places;
}

/// The cells to go to: beside the unseen, on a key or item, or beside a lock whose key is held.
BitGrid placesOfInterest(const PlayerView& view) {
    BitGrid beyond = view.seen().inverted();
    boost::container::small_vector<Point, keyLetterCount> keys;
    view.forEachFixture([&](Point cell, Tile tile) {
        if (view.keys().opens(tile)) {
            beyond.set(cell);
        } else if (isKey(tile)) {
            keys.push_back(cell);
        }
    });
    BitGrid places = beyond.grown();
    for (const Point cell : keys) {
        places.set(cell);
    }
    return goalsWithItems(view, std::move(places));
}

bool isOfInterest(const PlayerView& view, Point cell) {
    const auto isUnseen = [&](Direction side) {
        return view.seen().contains(cell + side) && !view.seen().test(cell + side);
    };
    if (std::ranges::any_of(straightDirections, isUnseen)) {
        return true;
    }
    bool hasItem = false;
    view.forEachItem([&](Point lying) { hasItem = hasItem || lying == cell; });
    return hasItem || isKey(view.tileAt(cell)) || stepIntoLock(view, cell);
}

} // namespace

std::optional<Direction> stepToward(const PlayerView& view, Point goal,
                                    std::span<const Point> traps) {
    const BitGrid passable = view.passable();
    BitGrid openable(passable.width(), passable.height());
    view.forEachFixture(
        [&](Point cell, Tile tile) { openable.set(cell, view.keys().opens(tile)); });
    const auto route =
        routeTo(passableWithout(view, traps, goal) | openable, view.position(), goal, longestRoute);
    if (!route || route->empty()) {
        return std::nullopt;
    }
    // A lock that is still shut bars a diagonal step past it, so go through it instead.
    const bool isBarred = !hasRoomToPass(passable, view.position(), route->front());
    return isBarred ? stepIntoLock(view, view.position()) : route->front();
}

std::optional<Direction> bumpAtWeakest(const PlayerView& view) {
    std::optional<Direction> bump;
    int leastHp = 0;
    view.forEachMonster([&](EnemyId, const Actor& actor, Point cell) {
        const std::optional<Direction> step = directionBetween(view.position(), cell);
        if (step && view.allows(Move{*step}) && (!bump || actor.hp < leastHp)) {
            bump = step;
            leastHp = actor.hp;
        }
    });
    return bump;
}

std::optional<Direction> stepTowardAMonster(const PlayerView& view) {
    std::optional<Direction> step;
    view.forEachMonster(
        [&](EnemyId, const Actor&, Point cell) { step = step ? step : stepToward(view, cell); });
    return step;
}

std::optional<Direction> stepToAnItem(const PlayerView& view, std::span<const Point> traps) {
    const BitGrid passable = passableWithout(view, traps);
    const BitGrid items = goalsWithItems(view, BitGrid(passable.width(), passable.height()));
    const auto route = routeToNearest(passable, view.position(), items);
    return route && !route->empty() ? std::optional(route->front()) : std::nullopt;
}

Explorer::Route Explorer::Route::along(const PlayerView& view,
                                       std::optional<std::vector<Direction>> steps) {
    Route route{view.depth(), view.position(), view.position(),
                std::move(steps).value_or(std::vector<Direction>())};
    for (const Direction step : route.steps) {
        route.goal = route.goal + step;
    }
    std::ranges::reverse(route.steps);
    return route;
}

bool Explorer::Route::continuesFrom(const PlayerView& view) const {
    return !steps.empty() && depth == view.depth() && from == view.position();
}

bool Explorer::Route::extend(const PlayerView& view, std::span<const Point> traps) {
    for (const Direction step : straightDirections) {
        const Point next = goal + step;
        if (squaredDistance(from, next) > squaredDistance(from, goal) &&
            isPassable(view.tileAt(next)) && isOfInterest(view, next) &&
            std::ranges::count(traps, next) == 0) {
            steps.insert(steps.begin(), step);
            goal = next;
            return true;
        }
    }
    return false;
}

std::optional<Direction> Explorer::Route::takeStep() {
    if (steps.empty()) {
        return std::nullopt;
    }
    const Direction step = steps.back();
    steps.pop_back();
    from = from + step;
    return step;
}

std::optional<Direction> Explorer::explore(const PlayerView& view) {
    if (const auto step = stepIntoLock(view, view.position())) {
        return step;
    }
    if (!exploring_.continuesFrom(view) ||
        !(isOfInterest(view, exploring_.goal) || exploring_.extend(view, traps_))) {
        exploring_ = Route::along(view, routeToNearest(passableWithout(view, traps_),
                                                       view.position(), placesOfInterest(view)));
    }
    return exploring_.takeStep();
}

std::optional<Direction> Explorer::headForStairs(const PlayerView& view) {
    if (!view.stairs()) {
        return std::nullopt;
    }
    // Stairs that are seen across a chasm would otherwise cost a search of the floor at each step.
    constexpr int stepsBetweenSearches = 8;
    if (!toStairs_.continuesFrom(view) && --stepsUntilSearch_ <= 0) {
        auto route =
            routeTo(passableWithout(view, traps_), view.position(), *view.stairs(), longestRoute);
        stepsUntilSearch_ = route ? 0 : stepsBetweenSearches;
        toStairs_ = Route::along(view, std::move(route));
    }
    return toStairs_.takeStep();
}

void Explorer::setTraps(std::vector<Point> traps) {
    if (traps != traps_) {
        traps_ = std::move(traps);
        exploring_ = toStairs_ = pressing_ = searching_ = {};
        stepsUntilSearch_ = 0;
    }
}

Explorer::Route Explorer::routeOverTraps(const PlayerView& view, const BitGrid& goals) const {
    Point cell = view.position();
    if (auto safe = routeToNearest(passableWithout(view, traps_), cell, goals)) {
        return Route::along(view, std::move(safe));
    }
    for (const Direction step :
         routeToNearest(view.passable(), cell, goals).value_or(std::vector<Direction>())) {
        if (cell = cell + step; std::ranges::count(traps_, cell) > 0) {
            break;
        }
    }
    auto around = routeTo(passableWithout(view, traps_, cell), view.position(), cell, longestRoute);
    return Route::along(view, around
                                  ? std::move(around)
                                  : routeTo(view.passable(), view.position(), cell, longestRoute));
}

std::optional<Direction> Explorer::pressOn(const PlayerView& view, std::optional<Point> goal) {
    if (!pressing_.continuesFrom(view) || goal != pressingGoal_) {
        pressingGoal_ = goal;
        BitGrid goals(view.seen().width(), view.seen().height());
        if (const std::optional<Point> aim = goal ? goal : view.stairs();
            aim && goals.contains(*aim)) {
            goals.set(*aim);
        }
        pressing_ = routeOverTraps(view, goals);
        if (pressing_.steps.empty() && !goal) {
            pressing_ = routeOverTraps(view, placesOfInterest(view));
        }
    }
    return pressing_.takeStep();
}

std::optional<Direction> Explorer::search(const PlayerView& view) {
    if (std::exchange(searchedDepth_, view.depth()) != view.depth()) {
        searched_ = BitGrid(view.seen().width(), view.seen().height());
    }
    searched_.fill(Rect::at(view.position(), 1, 1).grown(1));
    if (!searching_.continuesFrom(view)) {
        searching_ = routeOverTraps(view, view.passable().without(searched_));
    }
    return searching_.takeStep();
}

} // namespace frostline
