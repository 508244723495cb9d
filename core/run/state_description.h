#pragma once

#include "core/run/game.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

struct Carrying;

/// The one description of a run's state. It speaks in ids, never in indices or bit layouts; it
/// leaves out the project, and whatever is 0, false or empty. So neither an unused page nor a
/// field that a later release adds changes it.
nlohmann::json describeState(const Game& game);

/// The description as compact JSON with sorted keys.
std::string stateText(const Game& game);

/// XXH3-64 of `stateText`.
std::uint64_t stateHash(const Game& game);

struct StateReading {
    /// How many the game has accepted, which the description leaves out.
    int commands = 0;
    /// In place of the state's own, for all that is still to be drawn.
    std::optional<Seed> seed;
    /// For `carryInto`.
    Carrying* carrying = nullptr;
};

/// The reverse of `stateText`. Fails if the state does not fit the rules.
Result<Game> readState(std::string_view text, const std::shared_ptr<const Ruleset>& rules,
                       const StateReading& reading = {});

/// The first value of the text that the game, which was read from it, does not have: an unknown
/// key, or a value that follows from the rest and is stated wrongly.
std::optional<Problem> unreadPartOf(std::string_view text, const Game& game);

} // namespace frostline
