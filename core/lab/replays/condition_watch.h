#pragma once

#include "core/lab/run_ledger.h"
#include "core/lab/search/seed_condition.h"
#include "core/replay/replay.h"

namespace frostline {

/// Reads a condition on runs at each command of one, as if the run ended there.
class ConditionWatch {
public:
    /// Both must outlive it. The game has just begun.
    ConditionWatch(const SeedCondition& condition, const Start& start, const Game& game)
        : condition_(condition), start_(start), keeper_(start, game) {}

    /// Takes the events of the beginning or of one command from a `LedgerKeeper::makeLog`.
    bool holdsAfter(const Game& game, EventLog& log);

private:
    const SeedCondition& condition_;
    const Start& start_;
    LedgerKeeper keeper_;
};

/// The first position at which the condition holds, if any. Fails if the condition does not suit
/// the replay's project, or the replay does not play as recorded that far.
Result<std::optional<int>> firstPositionWhere(const Replay& replay, std::string_view condition);

} // namespace frostline
