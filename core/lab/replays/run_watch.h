#pragma once

#include "core/lab/run_observer.h"
#include "core/lab/search/seed_condition.h"
#include "core/replay/verification.h"

namespace frostline {

/// Observes a run at each of its commands, as if it ended there.
class RunWatch {
public:
    /// The start must outlive it.
    explicit RunWatch(const Start& start) : start_(start) {}

    /// Takes the events of the beginning, and then of each command, from a `LedgerKeeper::makeLog`.
    ObservedRun after(const Game& game, EventLog& log);

private:
    const Start& start_;
    std::optional<LedgerKeeper> keeper_;
};

/// The first position at which the condition holds, if any. Fails if the condition does not suit
/// the replay's project, or the replay does not play as recorded that far.
Result<std::optional<int>> firstPositionWhere(const Replay& replay, std::string_view condition);

/// Both ends are included.
struct PositionRange {
    int first = 0;
    int last = 0;

    friend bool operator==(PositionRange, PositionRange) = default;
};

/// All the stretches through which it holds, as far as the replay plays as recorded. The condition
/// must have been parsed for the replay's rules.
std::vector<PositionRange> stretchesWhere(const Replay& replay, const SeedCondition& condition,
                                          const PositionWatcher& watch = {});

/// The moment that tells most about the run's part in a figure: where its amount rose most. If it
/// never rose, that is where the page, option or item was first passed over, or else the end.
int positionBehind(const Replay& replay, const Figure& figure);

} // namespace frostline
