#include "core/generation/plans/room_placer.h"

#include <algorithm>
#include <climits>

namespace frostline {
namespace {

/// Two walls, and a corridor between them.
constexpr int leastGap = 3;

constexpr int overlapCost = 150;
constexpr int crossingCost = 1500;
constexpr int lineThroughRoomCost = 60;
constexpr int tightnessCost = 5;

/// The cells between two rooms; below 0 if they overlap.
int gapBetween(Rect a, Rect b) {
    return std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom}) - 1;
}

int turn(Point from, Point to, Point other) {
    return (to.x - from.x) * (other.y - from.y) - (to.y - from.y) * (other.x - from.x);
}

bool linesCross(Point a, Point b, Point c, Point d) {
    return (turn(a, b, c) > 0) != (turn(a, b, d) > 0) && (turn(c, d, a) > 0) != (turn(c, d, b) > 0);
}

bool lineMeets(Point from, Point to, Rect room) {
    constexpr int clearance = 2;
    return gapBetween(Rect::spanning(from, to), room) < clearance &&
           2 * std::abs(turn(from, to, room.centre())) <=
               (room.width() + 2 * clearance) * std::abs(to.y - from.y) +
                   (room.height() + 2 * clearance) * std::abs(to.x - from.x);
}

bool shareARoom(const PlanGraph::Link& a, const PlanGraph::Link& b) {
    return a.from == b.from || a.from == b.to || a.to == b.from || a.to == b.to;
}

/// The point `part` thousandths of the way round the edge of the area.
Point roundTheEdge(Rect area, int part) {
    const std::array<Point, 5> corners = {{{area.left, area.top},
                                           {area.right, area.top},
                                           {area.right, area.bottom},
                                           {area.left, area.bottom},
                                           {area.left, area.top}}};
    const Point from = corners[part / 250];
    const Point side = corners[part / 250 + 1] - from;
    return from + Point{side.x * (part % 250) / 250, side.y * (part % 250) / 250};
}

/// Whether the other rooms fall into several parts, so that the loop is no face.
bool cutsInTwo(std::vector<int> seen, const RoomLinks& links) {
    std::size_t next = seen.size();
    for (int room = 0; room < std::ssize(links) && seen.size() == next; ++room) {
        seen.insert(seen.end(), std::ranges::count(seen, room) == 0 ? 1 : 0, room);
    }
    for (; next < seen.size(); ++next) {
        for (const int room : links[seen[next]]) {
            seen.insert(seen.end(), std::ranges::count(seen, room) == 0 ? 1 : 0, room);
        }
    }
    return seen.size() < links.size();
}

/// A mean of the neighbours' places. The further ones pull harder, which evens the distances out.
Point pulledBy(const std::vector<int>& neighbours, Point from, const std::vector<Point>& places) {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t total = 0;
    for (const int other : neighbours) {
        const std::int64_t pull =
            64 + std::abs(places[other].x - from.x) + std::abs(places[other].y - from.y);
        x += pull * places[other].x;
        y += pull * places[other].y;
        total += pull;
    }
    return {static_cast<int>((x / total + from.x) / 2), static_cast<int>((y / total + from.y) / 2)};
}

} // namespace

RoomPlacer::RoomPlacer(const PlanGraph& plan, std::vector<Rect> rooms, Rect space,
                       RandomStream& stream)
    : plan_(plan), rooms_(std::move(rooms)), centres_(rooms_.size()), isPlaced_(rooms_.size()),
      space_(space), stream_(stream) {}

// A room with many passages keeps a corridor's width from the border, where there is space for
// that.
void RoomPlacer::moveTo(int room, Point centre) {
    const int width = rooms_[room].width();
    const int height = rooms_[room].height();
    const int margin =
        plan_.rooms[room].passages.size() > 2 || plan_.rooms[room].vault
            ? std::min({std::max(static_cast<int>(plan_.rooms[room].passages.size()) / 2, 2),
                        (space_.width() - width) / 2, (space_.height() - height) / 2})
            : 0;
    const Rect inside = space_.grown(-margin);
    rooms_[room] =
        Rect::at({std::clamp(centre.x - (width - 1) / 2, inside.left, inside.right - width + 1),
                  std::clamp(centre.y - (height - 1) / 2, inside.top, inside.bottom - height + 1)},
                 width, height);
    centres_[room] = rooms_[room].centre();
    isPlaced_[room] = 1;
}

int RoomPlacer::faultsOfLine(const PlanGraph::Link& link) const {
    const Point from = centres_[link.from];
    const Point to = centres_[link.to];
    int faults = 0;
    for (const PlanGraph::Link& other : plan_.passages) {
        if (isPlaced_[other.from] && isPlaced_[other.to] && !shareARoom(link, other) &&
            linesCross(from, to, centres_[other.from], centres_[other.to])) {
            faults += crossingCost;
        }
    }
    for (int room = 0; room < std::ssize(rooms_); ++room) {
        if (isPlaced_[room] && room != link.from && room != link.to &&
            lineMeets(from, to, rooms_[room])) {
            faults += lineThroughRoomCost;
        }
    }
    return faults;
}

RoomPlacer::Cost RoomPlacer::costOf(int room, int enough) const {
    Cost cost;
    for (int other = 0; other < std::ssize(rooms_); ++other) {
        if (isPlaced_[other] && other != room) {
            const int gap = gapBetween(rooms_[room], rooms_[other]);
            const auto doorways = static_cast<int>(plan_.rooms[room].passages.size() +
                                                   plan_.rooms[other].passages.size());
            cost.faults += gap < leastGap ? overlapCost + overlapCost / 5 * (leastGap - gap) : 0;
            cost.strain += tightnessCost * std::max(std::min(2 + doorways / 2, 10) - gap, 0);
        }
    }
    for (const PlanGraph::Link& link : plan_.passages) {
        if (cost.total() >= enough) {
            break;
        }
        if (!isPlaced_[link.from] || !isPlaced_[link.to]) {
            continue;
        }
        if (link.from == room || link.to == room) {
            const Point apart = centres_[link.from] - centres_[link.to];
            cost.strain += std::abs(apart.x) + std::abs(apart.y);
            cost.faults += faultsOfLine(link);
        } else if (lineMeets(centres_[link.from], centres_[link.to], rooms_[room])) {
            cost.faults += lineThroughRoomCost;
        }
    }
    return cost;
}

void RoomPlacer::tryPlaces(int room, int tries, int reach, int bestCost) {
    Point best = centres_[room];
    for (; tries > 0; --tries) {
        const int other = plan_.passages[stream_.pick(plan_.rooms[room].passages)].beyond(room);
        const bool isNudge = tries % 2 == 0 && bestCost < INT_MAX;
        const Point anchor = isNudge || !isPlaced_[other] ? best : centres_[other];
        const int range = isNudge ? reach : reach + rooms_[room].width() + rooms_[other].width();
        const int across = stream_.between(-range, range);
        moveTo(room, anchor + Point{across, stream_.between(-range, range)});
        if (const int cost = costOf(room, bestCost).total(); cost < bestCost) {
            bestCost = cost;
            best = centres_[room];
        }
    }
    moveTo(room, best);
}

void RoomPlacer::startOutward() {
    std::vector<int> order = {stream_.below(static_cast<int>(rooms_.size()))};
    const int x =
        stream_.between(space_.left + space_.width() / 4, space_.right - space_.width() / 4);
    moveTo(order.front(), {x, stream_.between(space_.top + space_.height() / 4,
                                              space_.bottom - space_.height() / 4)});
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (const int passage : plan_.rooms[order[next]].passages) {
            if (const int room = plan_.passages[passage].beyond(order[next]); !isPlaced_[room]) {
                centres_[room] = centres_[order[next]];
                tryPlaces(room, 10, 6, INT_MAX);
                order.push_back(room);
            }
        }
    }
}

/// The rooms of the shortest loop through a random link; none if it lies on no loop.
std::vector<int> RoomPlacer::shortLoop(const RoomLinks& links) {
    const int from = stream_.below(static_cast<int>(links.size()));
    const int to = stream_.pick(links[from]);
    std::vector<int> cameFrom(links.size(), -1);
    std::vector<int> order = {from};
    cameFrom[from] = from;
    for (std::size_t next = 0; next < order.size(); ++next) {
        std::vector<int> around = links[order[next]];
        stream_.shuffle(around);
        for (const int room : around) {
            if (cameFrom[room] < 0 && (next > 0 || room != to)) {
                cameFrom[room] = order[next];
                order.push_back(room);
            }
        }
    }
    std::vector<int> loop;
    for (int room = to; cameFrom[room] >= 0 && (loop.empty() || loop.back() != from);
         room = cameFrom[room]) {
        loop.push_back(room);
    }
    return loop;
}

void RoomPlacer::startFromLoop(const RoomLinks& links) {
    constexpr int fine = 256;
    std::vector<int> loop = shortLoop(links);
    for (int tries = 0; tries < 8 && (loop.empty() || cutsInTwo(loop, links)); ++tries) {
        loop = shortLoop(links);
    }
    if (loop.empty()) {
        startOutward();
        return;
    }
    std::vector<Point> places(rooms_.size(), {space_.centre().x * fine, space_.centre().y * fine});
    const int first = stream_.below(1000);
    for (int place = 0; place < std::ssize(loop); ++place) {
        const Point cell =
            roundTheEdge(space_, (first + 1000 * place / static_cast<int>(loop.size())) % 1000);
        places[loop[place]] = {cell.x * fine, cell.y * fine};
    }
    for (int round = 0; round < 80; ++round) {
        for (int room = 0; room < std::ssize(rooms_); ++room) {
            places[room] = std::ranges::count(loop, room) > 0
                               ? places[room]
                               : pulledBy(links[room], places[room], places);
        }
    }
    for (int room = 0; room < std::ssize(rooms_); ++room) {
        moveTo(room, {places[room].x / fine, places[room].y / fine});
    }
}

// A room without faults moves only now and then, to make way for the others.
void RoomPlacer::improve(int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        bool hasFaults = false;
        for (int room = 0; room < std::ssize(rooms_); ++room) {
            const Cost cost = costOf(room, INT_MAX);
            hasFaults = hasFaults || cost.faults > 0;
            if (cost.faults > 0 || pass % 3 == 2) {
                tryPlaces(room, cost.faults > 0 ? 10 : 4, 2 + pass % 5,
                          cost.total() + (pass % 6 == 5 ? 25 : 0));
            }
        }
        if (!hasFaults) {
            return;
        }
    }
}

bool RoomPlacer::areRoomsApart() const {
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
        if (std::ranges::any_of(std::span(rooms_).first(room), [&](Rect other) {
                return gapBetween(rooms_[room], other) < leastGap;
            })) {
            return false;
        }
    }
    return true;
}

int RoomPlacer::crossings() const {
    int count = 0;
    for (const PlanGraph::Link& link : plan_.passages) {
        count += static_cast<int>(
            std::ranges::count_if(plan_.passages, [&](const PlanGraph::Link& other) {
                return !shareARoom(link, other) &&
                       linesCross(centres_[link.from], centres_[link.to], centres_[other.from],
                                  centres_[other.to]);
            }));
    }
    return count / 2;
}

} // namespace frostline
