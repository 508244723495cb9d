#pragma once

#include "core/run/game_state.h"

namespace frostline {

/// What a player's finished runs add up to.
struct Career {
    int runs = 0;
    int victories = 0;
    int battlesWon = 0;
    int deepestDepth = 0;
    int bestScore = 0;

    void add(const GameState& finished, const Scoring& points);
    int countOf(Milestone milestone) const;

    friend bool operator==(const Career&, const Career&) = default;
};

/// The ids of the project's unlocks that the career has reached, in id order.
std::vector<std::string> unlocksEarned(const Project& project, const Career& career);

} // namespace frostline
