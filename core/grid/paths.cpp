#include "core/grid/paths.h"

#include "core/grid/wavefront.h"

#include <algorithm>
#include <cstdlib>

namespace frostline {
namespace {

using Route = std::vector<Direction>;

int signOf(int number) {
    return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0);
}

/// The route over open ground between two different cells: diagonal steps, then straight ones.
Route directRoute(Point from, Point to) {
    const Point apart = to - from;
    const Point slant{signOf(apart.x), signOf(apart.y)};
    const Point along =
        std::abs(apart.x) > std::abs(apart.y) ? Point{slant.x, 0} : Point{0, slant.y};
    Route route(stepsInTheOpen(from, to), *directionBetween({}, along));
    std::fill_n(route.begin(), std::min(std::abs(apart.x), std::abs(apart.y)),
                *directionBetween({}, slant));
    return route;
}

bool canFollow(const BitGrid& passable, Point from, const Route& route) {
    for (const Direction step : route) {
        if (!canStep(passable, from, step)) {
            return false;
        }
        from = from + step;
    }
    return true;
}

Wavefront walkingFrom(const BitGrid& passable, Point from) {
    Wavefront wave(passable, Wavefront::Steps::StraightAndDiagonal);
    wave.startFrom(std::array{Rect::at(from, 1, 1)});
    return wave;
}

} // namespace

std::optional<Route> routeToNearest(const BitGrid& passable, Point from, const BitGrid& goals) {
    if (!passable.contains(from)) {
        return std::nullopt;
    }
    Wavefront wave = walkingFrom(passable, from);
    do {
        if (const std::optional<Point> goal = wave.nearestOnFront(goals, from)) {
            return wave.routeTo(*goal);
        }
    } while (wave.advance());
    return std::nullopt;
}

std::optional<Route> routeTo(const BitGrid& passable, Point from, Point goal, int maxSteps) {
    if (from == goal) {
        return Route();
    }
    if (!passable.contains(from) || !passable.test(goal) || stepsInTheOpen(from, goal) > maxSteps) {
        return std::nullopt;
    }
    Route direct = directRoute(from, goal);
    if (canFollow(passable, from, direct)) {
        return direct;
    }
    std::ranges::reverse(direct);
    if (canFollow(passable, from, direct)) {
        return direct;
    }
    Wavefront wave = walkingFrom(passable, from);
    while (wave.stepCount() < maxSteps && wave.advance()) {
        if (wave.isOnFront(goal)) {
            return wave.routeTo(goal);
        }
    }
    return std::nullopt;
}

} // namespace frostline
