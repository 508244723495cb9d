#pragma once

#include "core/run/game.h"

namespace frostline {

struct CarriedGame {
    Game game;
    /// What could not be kept, each with its path in the state's description.
    Problems losses;
};

/// The same run under edited rules. Ids follow renames, and stats follow their designs: an actor
/// whose HP was edited keeps its wounds. What the rules no longer have is left out, a number beyond
/// a new limit comes down to it, a board that no longer fits is dealt again, and a battle that
/// loses an enemy is called off. Fails if a run could not start on the rules, or nothing is left.
Result<CarriedGame> carryInto(const Game& game, const std::shared_ptr<const Ruleset>& rules);

/// The same start on other rules. If it is from a state, that is carried into them.
Result<Start> carryInto(const Start& start, const std::shared_ptr<const Ruleset>& rules);

/// A battle's commands, up to the first whose page or item the rules no longer have.
std::vector<Command> carryInto(std::span<const Command> commands, const Ruleset& from,
                               const Ruleset& to);

} // namespace frostline
