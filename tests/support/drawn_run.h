#pragma once

#include "tests/support/test_projects.h"

namespace frostline::test {

/// Makes depth 1 of the minimal project a drawn floor, on which `r` is a rat and `w` a wisp. Both
/// guard at normal speed unless later assignments say otherwise. All of it must be reachable.
Assignments drawnFloor(const std::vector<std::string>& rows, const Assignments& edits = {});

/// A dungeon's state on any picture, letters as above, even one that no level could be.
struct Drawn {
    explicit Drawn(std::string picture, Assignments edits = {});

    /// The player's step, or a wait, and the monsters' turns. Gives those called to battle.
    std::vector<int> turn(std::optional<Direction> step = {});

    const Floor& floor() const { return *state.floor; }
    const Monster& monster() const { return floor().monsters.front(); }

    std::shared_ptr<const Ruleset> rules;
    GameState state;
    EventLog log;
};

} // namespace frostline::test
