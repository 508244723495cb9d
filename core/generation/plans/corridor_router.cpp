#include "core/generation/plans/corridor_router.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr int stepCost = 10;
constexpr int turnCost = 12;
/// More than a step costs, which finds a good way far sooner than the best.
constexpr int estimatePerStep = 13;

int stepsTo(Rect area, Point cell) {
    return std::max({area.left - cell.x, cell.x - area.right, 0}) +
           std::max({area.top - cell.y, cell.y - area.bottom, 0});
}

/// Where a ray from the room's middle leaves it, clockwise from its top left, in parts of a cell.
int placeOnRim(Rect room, Point toward, int parts) {
    const int width = room.width() * parts;
    const int height = room.height() * parts;
    if (std::abs(toward.y) * width >= std::abs(toward.x) * height) {
        const int aside = toward.x * height / (2 * std::abs(toward.y));
        return toward.y < 0 ? width / 2 + aside : width + height + width / 2 - aside;
    }
    const int aside = toward.y * width / (2 * std::abs(toward.x));
    return toward.x > 0 ? width + height / 2 + aside : 2 * width + height + height / 2 - aside;
}

} // namespace

std::vector<Doorway> doorwaysRound(Rect area) {
    std::vector<Doorway> doorways;
    Point cell{area.left, area.top};
    for (std::size_t side = 0; side < straightDirections.size(); ++side) {
        const Direction outward = straightDirections[side];
        const Direction along = straightDirections[(side + 1) % straightDirections.size()];
        for (doorways.push_back({cell + outward, outward}); area.contains(cell + along);) {
            cell = cell + along;
            doorways.push_back({cell + outward, outward});
        }
    }
    return doorways;
}

std::vector<Doorway> allottedDoorways(const PlanGraph& plan, const std::vector<Rect>& rooms,
                                      int room) {
    constexpr int fine = 16;
    const std::vector<Doorway> all = doorwaysRound(rooms[room]);
    const int round = static_cast<int>(all.size()) * fine;
    std::vector<std::pair<int, int>> placesAndPassages;
    for (const int passage : plan.rooms[room].passages) {
        const Point toward =
            rooms[plan.passages[passage].beyond(room)].centre() - rooms[room].centre();
        placesAndPassages.emplace_back(placeOnRim(rooms[room], toward, fine), passage);
    }
    std::ranges::sort(placesAndPassages);
    const auto count = static_cast<int>(placesAndPassages.size());
    const auto gapAfter = [&](int index) {
        return placesAndPassages[(index + 1) % count].first + (index + 1 == count ? round : 0) -
               placesAndPassages[index].first;
    };
    for (int pass = 0; pass < 4 * count; ++pass) {
        for (int index = 0; index < count; ++index) {
            const int push =
                std::max(std::min(3 * fine, round / count) - gapAfter(index) + 1, 0) / 2;
            placesAndPassages[index].first -= push;
            placesAndPassages[(index + 1) % count].first += push;
        }
    }
    std::vector<Doorway> allotted;
    for (int index = 0; index < count; ++index) {
        const int place = placesAndPassages[index].first + round;
        for (int each = (place - gapAfter((index + count - 1) % count) / 2) / fine;
             each < (place + gapAfter(index) / 2) / fine; ++each) {
            allotted.push_back(all[(each + all.size()) % all.size()]);
            allotted.back().passage = placesAndPassages[index].second;
        }
    }
    return allotted;
}

CorridorRouter::CorridorRouter(const PlanGraph& plan, Rect bounds, const std::vector<Rect>& rooms,
                               const std::vector<std::vector<Doorway>>& doorways, int& budget)
    : plan_(plan), rooms_(rooms), doorways_(doorways), budget_(budget),
      cells_(bounds.width(), bounds.height()) {
    const auto block = [this](Rect area) {
        for (int y = area.top; y <= area.bottom; ++y) {
            for (int x = area.left; x <= area.right; ++x) {
                cells_[{x, y}].isBlocked = true;
            }
        }
    };
    for (const Rect room : rooms) {
        block(room.grown(1));
    }
    block({0, 0, bounds.right, 0});
    block({0, bounds.bottom, bounds.right, bounds.bottom});
    block({0, 0, 0, bounds.bottom});
    block({bounds.right, 0, bounds.right, bounds.bottom});
}

void CorridorRouter::reach(Point cell, Direction arrival, int costBefore, Rect goal) {
    Cell& here = cells_[cell];
    const int cost = costBefore + stepCost + here.history + (here.touched > 0 ? touchCost_ : 0);
    if (here.search != search_ || cost < here.cost) {
        here.search = search_;
        here.cost = cost;
        here.arrival = arrival;
        const int estimate = cost + estimatePerStep * stepsTo(goal, cell);
        open_.push_back(static_cast<std::uint64_t>(estimate) << 32 | cell.y << 16 | cell.x);
        std::ranges::push_heap(open_, std::greater<>());
    }
}

/// The way back ends at the other doorway, which is the next blocked cell.
std::vector<Point> CorridorRouter::corridorTo(Point doorway) const {
    std::vector<Point> corridor = {doorway};
    do {
        corridor.push_back(corridor.back() - offsetOf(cells_[corridor.back()].arrival));
    } while (!cells_[corridor.back()].isBlocked);
    std::ranges::reverse(corridor);
    return corridor;
}

/// Marks the cells before the second room's doorways, and opens those before the first's.
void CorridorRouter::beginSearch(int passage, const Rect& goal) {
    const PlanGraph::Link& link = plan_.passages[passage];
    const auto isFree = [this](Point cell) {
        return cells_.contains(cell) && !cells_[cell].isBlocked;
    };
    ++search_;
    open_.clear();
    for (const auto& [cell, outward, owner] : doorways_[link.to]) {
        if (owner.value_or(passage) == passage && isFree(cell + outward)) {
            cells_[cell + outward].goalOf = search_;
            cells_[cell + outward].outward = outward;
        }
    }
    for (const auto& [cell, outward, owner] : doorways_[link.from]) {
        if (owner.value_or(passage) == passage && isFree(cell + outward)) {
            reach(cell + outward, outward,
                  cells_[cell].history + (cells_[cell].touched > 0 ? touchCost_ : 0), goal);
        }
    }
}

std::vector<Point> CorridorRouter::findCorridor(int passage) {
    const Rect goal = rooms_[plan_.passages[passage].to].grown(1);
    beginSearch(passage, goal);
    while (!open_.empty() && --budget_ > 0) {
        std::ranges::pop_heap(open_, std::greater<>());
        const Point cell{static_cast<int>(open_.back() & 0xffff),
                         static_cast<int>(open_.back() >> 16 & 0xffff)};
        const auto estimate = static_cast<int>(open_.back() >> 32);
        open_.pop_back();
        const Cell here = cells_[cell];
        if (here.isBlocked) {
            return corridorTo(cell);
        }
        if (estimate > here.cost + estimatePerStep * stepsTo(goal, cell)) {
            continue;
        }
        for (const Direction step : straightDirections) {
            const bool goesIn =
                here.goalOf == search_ && offsetOf(step) + offsetOf(here.outward) == Point();
            if (goesIn || !cells_[cell + step].isBlocked) {
                reach(cell + step, step, here.cost + (step != here.arrival ? turnCost : 0), goal);
            }
        }
    }
    return {};
}

void CorridorRouter::touch(const std::vector<Point>& corridor, int change) {
    for (const Point cell : corridor) {
        for (int y = cell.y - 1; y <= cell.y + 1; ++y) {
            for (int x = cell.x - 1; x <= cell.x + 1; ++x) {
                cells_[{x, y}].touched += change;
            }
        }
    }
}

bool CorridorRouter::noteClashes(const std::vector<Point>& corridor) {
    bool clashes = false;
    touch(corridor, -1);
    for (const Point cell : corridor) {
        if (cells_[cell].touched > 0) {
            cells_[cell].history += stepCost;
            clashes = true;
        }
    }
    touch(corridor, 1);
    return clashes;
}

std::optional<std::vector<std::vector<Point>>> CorridorRouter::route(int rounds) {
    std::vector<std::vector<Point>> corridors(plan_.passages.size());
    for (int round = 0; round <= rounds; ++round) {
        touchCost_ = 3 * stepCost * (round + 1);
        bool isSettled = true;
        for (std::size_t index = 0; index < corridors.size(); ++index) {
            std::vector<Point>& corridor = corridors[index];
            const bool mustMove = corridor.empty() || noteClashes(corridor);
            // Now and then those that are in nobody's way move too, and so make room.
            if (!mustMove && (isSettled || round % 4 != 3)) {
                continue;
            }
            isSettled = false;
            touch(corridor, -1);
            corridor = findCorridor(static_cast<int>(index));
            if (corridor.empty()) {
                return std::nullopt;
            }
            touch(corridor, 1);
        }
        if (isSettled) {
            return corridors;
        }
    }
    return std::nullopt;
}

} // namespace frostline
