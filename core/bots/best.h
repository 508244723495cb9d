#pragma once

#include "core/bots/experience.h"

#include <limits>
#include <optional>

namespace frostline {

/// The best of some moves that are worth more than it starts at; of equals, the first.
template <class Move>
struct Best {
    Worth worth = std::numeric_limits<Worth>::min();
    std::optional<Move> move;

    void consider(const Move& other, Worth otherWorth) {
        if (otherWorth > worth) {
            *this = {otherWorth, other};
        }
    }
};

} // namespace frostline
