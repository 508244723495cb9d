#pragma once

#include "core/bots/bot.h"
#include "core/lab/design_change.h"
#include "core/lab/run_observer.h"

namespace frostline {

struct Replay;

/// A bot's run, with what it takes to play another version of the design from where the two part.
struct RunTrace {
    /// The run as it is about to take the stairs, without the floor that it leaves.
    struct Checkpoint {
        GameState state;
        Bot bot;
        LedgerKeeper keeper;
    };

    /// One floor of the run.
    struct Stage {
        int depth = 0;
        /// Null for the first.
        std::shared_ptr<const Checkpoint> checkpoint;
        /// As it was generated. Null if it could not be, or has been dropped to save memory.
        std::shared_ptr<const Floor> floor;
        /// What it held.
        std::vector<EnemyId> enemies;
        std::vector<ItemId> items;
    };

    std::vector<Stage> stages;
    ObservedRun run;
};

/// Lets a bot play the run or single fight of this seed.
ObservedRun observeRun(const Start& start, Seed seed, const BotSettings& bot,
                       Counting counting = Counting::Usual);
/// Plays a recorded run again. Fails if it does not play as it was recorded.
Result<ObservedRun> observeReplay(const Replay& replay, Counting counting = Counting::Usual,
                                  const std::function<void(const Game&)>& watch = {});

/// A run of the same seed, bot and start options on another version, and how the designs differ.
struct Precedent {
    const RunTrace& trace;
    const DesignChange& change;
};

/// As `observeRun`, with exactly its result. What the change cannot have touched is taken from the
/// precedent: floors, and the run up to the first floor on which something differs.
RunTrace traceRun(const Start& start, Seed seed, const BotSettings& bot,
                  const std::optional<Precedent>& precedent = {});

} // namespace frostline
