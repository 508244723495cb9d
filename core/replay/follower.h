#pragma once

#include "core/replay/replay.h"

namespace frostline {

/// The refusal of a command on this line of a file, as a problem. `game` is what refused it.
Problem refusalProblem(const Game& game, const Command& command, Refusal refusal, int line);

/// A run that is given a replay's commands, on rules that may be another project's.
class Follower {
public:
    /// Fails if the run cannot start on these rules. The replay must outlive the follower.
    static Result<Follower> begin(const Replay& replay, const std::shared_ptr<const Ruleset>& rules,
                                  EventLog& log);

    const Start& start() const { return start_; }
    const Game& game() const { return game_; }

    /// Applies the replay's next command, of which there must be one, and returns it as these
    /// rules have it. Fails, with no change, if they refuse it or lack what it names.
    Result<Command> step(EventLog& log);

private:
    Follower(const Replay& replay, Start start, Game game)
        : replay_(&replay), start_(std::move(start)), game_(std::move(game)) {}

    const Replay* replay_;
    Start start_;
    Game game_;
};

} // namespace frostline
