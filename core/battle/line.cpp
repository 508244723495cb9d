#include "core/battle/line.h"

namespace frostline {
namespace {

SeatState patrol(SeatState state, int speed, int lineLength) {
    for (int step = 0; step < speed; ++step) {
        if (state.position == 1 || state.position == lineLength) {
            state.headingLeft = state.position == lineLength;
        }
        state.position += state.headingLeft ? -1 : 1;
    }
    return state;
}

int chase(int position, int speed, int marker, int lineLength) {
    return std::clamp(position + std::clamp(marker - position, -speed, speed), 1, lineLength);
}

int evade(int position, int speed, int marker, int lineLength) {
    const bool hasMoreRoomLeft = position - 1 > lineLength - position;
    const bool goesLeft = position == marker ? hasMoreRoomLeft : position < marker;
    return std::clamp(position + (goesLeft ? -speed : speed), 1, lineLength);
}

} // namespace

SeatState movedSeat(const Seat& seat, SeatState state, int marker, int lineLength,
                    RandomStream& stream) {
    switch (seat.type) {
    case SeatType::Patrol:
        return patrol(state, seat.speed, lineLength);
    case SeatType::Chaser:
        return {chase(state.position, seat.speed, marker, lineLength)};
    case SeatType::Evader:
        return {evade(state.position, seat.speed, marker, lineLength)};
    case SeatType::Skirmisher:
        return {stream.between(1, lineLength)};
    case SeatType::Fixed:
        break;
    }
    return state;
}

} // namespace frostline
