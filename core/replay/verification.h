#pragma once

#include "core/replay/replay.h"

#include <functional>

namespace frostline {

/// Is told of the game at each position in turn, from 0. By returning false it stops the work.
using PositionWatcher = std::function<bool(const Game& game)>;

/// Where a replay stops playing as it was recorded.
struct Divergence {
    /// The first position that cannot be reached as recorded.
    int position = 0;
    /// Names the line, and the cause as far as it can be told.
    Problem problem;
};

struct Verification {
    /// The last position that was as recorded, or the start if none was.
    Game game;
    std::optional<Divergence> divergence;
};

/// Plays the replay from its start, checking every hash and checkpoint. `log` gets the events of
/// each position that is as recorded before `watch` is told of it. The start is always watched.
/// Fails if the first floor cannot be generated.
Result<Verification> verify(const Replay& replay, EventLog& log, const PositionWatcher& watch = {});

/// The same, but it gives the game at which it stopped, and fails on a divergence too.
Result<Game> playVerified(const Replay& replay, EventLog& log, const PositionWatcher& watch = {});

/// The game after the last command, from the last checkpoint and the commands that follow it.
/// Fails, naming the line, if any of those is not as recorded.
Result<Game> resume(const Replay& replay);

/// For a run that was recorded under earlier rules: the commands that `resume` can follow. None, if
/// it is the first floor that has been corrected. Fails if the last checkpoint is damaged.
Result<Replay> resumablePart(Replay replay);

/// The first `position` commands, with their notes, recorded afresh under `label` on these rules,
/// which may be another project's. It ends early at a command that they refuse. Fails if the run
/// cannot start on them.
Result<Replay> rerecord(const Replay& replay, int position,
                        const std::shared_ptr<const Ruleset>& rules, RunLabel label = {});

} // namespace frostline
