#pragma once

#include "core/base/random_stream.h"
#include "core/content/enemy.h"

#include <algorithm>

namespace frostline {

// Seats are on 1 to the line's length. The marker can also stand on the margins beyond each end.

constexpr int startingMarker(int lineLength) {
    return (lineLength + 1) / 2;
}

constexpr int movedMarker(int marker, int inscription, int lineLength) {
    return std::clamp(marker + inscription, 0, lineLength + 1);
}

/// Starting or landing on a seat does not cross it.
constexpr bool crosses(int from, int to, int seat) {
    return std::min(from, to) < seat && seat < std::max(from, to);
}

struct SeatState {
    int position = 1;
    /// Which way a patrol goes next.
    bool headingLeft = false;
};

/// Where a seat goes at an omen. Only a skirmisher draws from the stream.
SeatState movedSeat(const Seat& seat, SeatState state, int marker, int lineLength,
                    RandomStream& stream);

} // namespace frostline
