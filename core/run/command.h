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

/// Sets off the object in the player's cell. It takes an action.
struct UseObject {
    friend bool operator==(UseObject, UseObject) = default;
};

/// Uses up one of an item, or equips it, or takes it off. In the dungeon it takes an action.
struct UseItem {
    ItemId item;
    /// In battle a slot; in the dungeon the number of a monster in sight, by default the nearest.
    std::optional<int> target;

    friend bool operator==(const UseItem&, const UseItem&) = default;
};

/// A designer's shortcut. It takes no time, and marks the run. In battle only Heal is allowed.
struct Cheat {
    CheatKind kind = CheatKind::Reveal;
    /// For GoToDepth.
    int depth = 0;
    /// For Spawn: an enemy or encounter, which appears nearby, or an item, which goes in the pack.
    std::variant<Spawn, ItemId> what;

    friend bool operator==(const Cheat&, const Cheat&) = default;
};

/// Takes an option of the choice that is open, or with none skips or leaves it.
struct Choose {
    std::optional<OptionKey> option;

    friend bool operator==(const Choose&, const Choose&) = default;
};

/// All that a player, a bot or a replay can do.
using Command =
    std::variant<Move, Wait, Descend, Swap, PlayPage, EndRound, UseItem, Cheat, Choose, UseObject>;

} // namespace frostline
