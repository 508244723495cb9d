#pragma once

#include "core/replay/replay.h"

namespace frostline {

/// Records a run as it goes. What `add…` return is whole lines to append to the run's file, in one
/// write; the file then is `writeReplay(replay())`.
class Recording {
public:
    /// `begun` is the game as `Game::begin` gave it.
    Recording(const Start& start, const Game& begun, RunLabel label = {});
    /// Carries on after the replay's last command.
    explicit Recording(Replay replay) : replay_(std::move(replay)) {}

    const Replay& replay() const { return replay_; }

    /// For a command that was accepted. One that leads to a new floor brings its checkpoint.
    std::string addCommand(const Command& command, const Game& after, int milliseconds = 0);
    /// Adds nothing if this position has one already.
    std::string addCheckpoint(const Game& game);
    /// At the present position, whatever the note's own says.
    std::string addNote(ReplayNote note);

    /// Drops all that comes after the position of `game`.
    void cutTo(const Game& game);

private:
    Replay replay_;
};

/// The whole file.
std::string writeReplay(const Replay& replay);

} // namespace frostline
