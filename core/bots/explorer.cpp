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

std::optional<Direction> stepToward(const PlayerView& view, Point goal) {
    BitGrid passable = view.passable();
    BitGrid openable(passable.width(), passable.height());
    view.forEachFixture(
        [&](Point cell, Tile tile) { openable.set(cell, view.keys().opens(tile)); });
    const auto route = routeTo(passable | openable, view.position(), goal, longestRoute);
    if (!route || route->empty()) {
        return std::nullopt;
    }
    // A lock that is still shut bars a diagonal step past it, so go through it instead.
    const bool isBarred = !hasRoomToPass(passable, view.position(), route->front());
    return isBarred ? stepIntoLock(view, view.position()) : route->front();
}

std::optional<Direction> stepToAnItem(const PlayerView& view) {
    const BitGrid passable = view.passable();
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

bool Explorer::Route::extend(const PlayerView& view) {
    for (const Direction step : straightDirections) {
        const Point next = goal + step;
        if (squaredDistance(from, next) > squaredDistance(from, goal) &&
            isPassable(view.tileAt(next)) && isOfInterest(view, next)) {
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
        !(isOfInterest(view, exploring_.goal) || exploring_.extend(view))) {
        exploring_ = Route::along(
            view, routeToNearest(view.passable(), view.position(), placesOfInterest(view)));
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
        auto route = routeTo(view.passable(), view.position(), *view.stairs(), longestRoute);
        stepsUntilSearch_ = route ? 0 : stepsBetweenSearches;
        toStairs_ = Route::along(view, std::move(route));
    }
    return toStairs_.takeStep();
}

} // namespace frostline
