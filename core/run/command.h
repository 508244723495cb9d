#pragma once

#include "core/battle/battle.h"

#include <variant>

namespace frostline {

/// A step, or a bump if a monster is there. It opens a door, or a lock whose key is held.
struct Move {
    Direction direction = Direction::North;

    friend bool operator==(Move, Move) = default;
};

struct Wait {
    friend bool operator==(Wait, Wait) = default;
};

/// Takes the stairs that the player stands on.
struct Descend {
    friend bool operator==(Descend, Descend) = default;
};

/// All that a player, a bot or a replay can do.
using Command = std::variant<Move, Wait, Descend, Swap, PlayPage, EndRound>;

} // namespace frostline
