#include "core/generation/generators/corridors.h"

#include <climits>
#include <cstdlib>

namespace frostline {
namespace {

constexpr int shapeAttempts = 12;
constexpr int attemptsPerLoop = 12;

/// Two straight legs, either of which may be a single cell.
struct Corridor {
    Point from;
    Point bend;
    Point to;
};

Point cellIn(Rect room, RandomStream& stream) {
    return placeWithin(room, 1, 1, stream).centre();
}

/// A straight corridor if that is wanted and the rooms face each other, or else one with a bend.
Corridor drawCorridor(Rect first, Rect second, bool preferStraight, RandomStream& stream) {
    const Rect shared = first.clippedTo(second);
    if (preferStraight && shared.width() > 0) {
        const int x = stream.between(shared.left, shared.right);
        return {{x, first.centre().y}, {x, first.centre().y}, {x, second.centre().y}};
    }
    if (preferStraight && shared.height() > 0) {
        const int y = stream.between(shared.top, shared.bottom);
        return {{first.centre().x, y}, {first.centre().x, y}, {second.centre().x, y}};
    }
    const Point from = cellIn(first, stream);
    const Point to = cellIn(second, stream);
    return {from, stream.below(2) == 0 ? Point{from.x, to.y} : Point{to.x, from.y}, to};
}

/// What digging a corridor would do to the floor.
struct Survey {
    /// Cells that would take away the wall of a room or corridor running beside them.
    int wallsGrazed = 0;
    /// How often the corridor goes into rock or comes out of it.
    int thresholds = 0;

    void addLeg(const BitGrid& floor, Rect leg) {
        const Point along = leg.width() > 1 ? Point{1, 0} : Point{0, 1};
        const Point across{along.y, along.x};
        bool wasOpen = floor.test({leg.left, leg.top});
        for (Point cell{leg.left, leg.top}; leg.contains(cell); cell = cell + along) {
            const bool open = floor.test(cell);
            if (!open && (floor.test(cell + across) || floor.test(cell - across))) {
                ++wallsGrazed;
            }
            thresholds += open != wasOpen ? 1 : 0;
            wasOpen = open;
        }
    }
};

/// 0 for a corridor that runs from one room to the other through untouched rock.
int blemishesOf(const Corridor& corridor, const BitGrid& floor) {
    Survey survey;
    survey.addLeg(floor, Rect::spanning(corridor.from, corridor.bend));
    survey.addLeg(floor, Rect::spanning(corridor.bend, corridor.to));
    if (!floor.test(corridor.bend) && floor.anyIn(Rect::at(corridor.bend, 1, 1).grown(1))) {
        ++survey.wallsGrazed;
    }
    return 2 * survey.wallsGrazed + std::abs(survey.thresholds - 2) / 2;
}

} // namespace

Rect placeWithin(Rect space, int width, int height, RandomStream& stream) {
    const int left = stream.between(space.left, space.right - width + 1);
    const int top = stream.between(space.top, space.bottom - height + 1);
    return Rect::at({left, top}, width, height);
}

void Corridors::join(int first, int second) {
    tryToJoin(first, second, true);
}

bool Corridors::tryToJoin(int first, int second, bool allowBlemishes) {
    Corridor best;
    int fewestBlemishes = INT_MAX;
    for (int attempt = 0; attempt < shapeAttempts && fewestBlemishes > 0; ++attempt) {
        const Corridor corridor = drawCorridor(draft_.rooms[first], draft_.rooms[second],
                                               attempt < shapeAttempts / 3, stream_);
        if (const int blemishes = blemishesOf(corridor, draft_.floor);
            blemishes < fewestBlemishes) {
            best = corridor;
            fewestBlemishes = blemishes;
        }
    }
    if (fewestBlemishes > 0 && !allowBlemishes) {
        return false;
    }
    draft_.floor.fill(Rect::spanning(best.from, best.bend));
    draft_.floor.fill(Rect::spanning(best.bend, best.to));
    joined_.emplace_back(first, second);
    joined_.emplace_back(second, first);
    return true;
}

void Corridors::addLoops(int count) {
    for (int loop = 0; loop < count; ++loop) {
        for (int attempt = 0; attempt < attemptsPerLoop; ++attempt) {
            const int room = stream_.below(static_cast<int>(draft_.rooms.size()));
            const std::optional<int> partner = loopPartnerOf(room);
            if (partner && tryToJoin(room, *partner, attempt >= attemptsPerLoop / 2)) {
                break;
            }
        }
    }
}

/// The nearest room that is not joined to this one. A neighbour's neighbour counts as further off,
/// because the corridor to it would often just retrace those that are there.
std::optional<int> Corridors::loopPartnerOf(int room) const {
    constexpr int unrelated = 1;
    constexpr int neighboursNeighbour = 4;
    constexpr int excluded = 0;
    std::vector<int> weights(draft_.rooms.size(), unrelated);
    for (const auto& [from, to] : joined_) {
        weights[to] = from == room ? excluded : weights[to];
    }
    for (const auto& [from, to] : joined_) {
        if (weights[from] == excluded && weights[to] != excluded) {
            weights[to] = neighboursNeighbour;
        }
    }
    weights[room] = excluded;

    std::optional<int> partner;
    int least = INT_MAX;
    for (int other = 0; other < std::ssize(weights); ++other) {
        const int cost = weights[other] *
                         squaredDistance(draft_.rooms[room].centre(), draft_.rooms[other].centre());
        if (weights[other] != excluded && cost < least) {
            partner = other;
            least = cost;
        }
    }
    return partner;
}

} // namespace frostline
