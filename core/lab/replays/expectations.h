#pragma once

#include "core/replay/replay.h"
#include "core/run/game.h"

namespace frostline {

/// What became of a replay's expectations on some rules.
struct ExpectationCheck {
    /// Undecided if a command was refused first.
    enum class Standing { Met, Broken, Undecided };

    struct Finding {
        Standing standing = Standing::Met;
        /// Where the condition first held.
        std::optional<int> position;
        /// Why the condition cannot be read on these rules, which breaks the expectation.
        std::optional<Problem> fault;
    };

    /// After the last command that was accepted.
    Game game;
    /// Why the next was refused, unless it is that the run is over.
    std::optional<Problem> refusal;
    /// By expectation.
    std::vector<Finding> findings;

    bool isMet() const {
        return std::ranges::count(findings, Standing::Met, &Finding::standing) ==
               std::ssize(findings);
    }
};

/// Gives the replay's commands to a run on `rules`, whatever their hashes. Fails if it cannot
/// start.
Result<ExpectationCheck> checkExpectations(const Replay& replay,
                                           const std::shared_ptr<const Ruleset>& rules);

} // namespace frostline
