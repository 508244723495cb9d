#pragma once

#include "core/run/floor.h"

namespace frostline {

/// Where the living monsters of a floor are. A few are searched, and many are marked on a grid, so
/// that a turn costs the same for each however many there are.
class Crowd {
public:
    explicit Crowd(const Floor& floor);

    bool holds(Point cell) const {
        return cells_ ? cells_->test(cell) : floor_.monsterAt(cell).has_value();
    }
    /// It must be told of each step and each death.
    void note(Point cell, bool isOccupied) {
        if (cells_) {
            cells_->set(cell, isOccupied);
        }
    }

private:
    const Floor& floor_;
    std::optional<BitGrid> cells_;
};

/// The one algorithm by which monsters move, set by `roaming`. It gives the monster's step, which
/// is a bump if the player stands there, or nothing to wait; and it updates what the monster
/// remembers. Of the player it reads the position only.
std::optional<Direction> chooseStep(Monster& monster, const Roaming& roaming, Floor& floor,
                                    const Crowd& crowd);

} // namespace frostline
