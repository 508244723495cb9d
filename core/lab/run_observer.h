#pragma once

#include "core/lab/figure.h"
#include "core/lab/run_ledger.h"

namespace frostline {

/// How a run ended and what happened on the way: all that a Metric reads.
struct ObservedRun {
    std::shared_ptr<const Ruleset> rules;
    int firstDepth = 1;
    bool isSingleFight = false;
    Outcome outcome = Outcome::Unfinished;
    /// Why a floor could not be generated. Of `end`, only that floor's depth then means anything.
    std::optional<Problem> floorProblem;
    /// Without its floor.
    GameState end;
    RunLedger ledger;
};

/// A run from `start` as if it ended where the game stands.
ObservedRun observedSoFar(const Start& start, const Game& game, RunLedger ledger);

struct Observation {
    Figure figure;
    Count count;
};

/// In the order of their figures. Each has a trial.
using Observations = std::vector<Observation>;

/// The figures of these measures, or with none of all. A run that met a floor which cannot be
/// generated counts toward `FloorFailureRate` and nothing else.
Observations figuresIn(const ObservedRun& run, std::span<const Measure> measures = {});

} // namespace frostline
