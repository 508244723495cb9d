#include "core/lab/run_observer.h"

namespace frostline {
namespace {

bool appliesTo(const ObservedRun& run, const MeasureInfo& info) {
    if (info.measure == Measure::Exercised && run.ledger.exercised.empty()) {
        return false;
    }
    return run.floorProblem ? info.measure == Measure::FloorFailureRate
                            : info.inFights || !run.isSingleFight;
}

} // namespace

ObservedRun observedSoFar(const Start& start, const Game& game, RunLedger ledger) {
    ObservedRun run{.rules = start.sharedRules(),
                    .firstDepth = start.depth(),
                    .isSingleFight = start.isSingleFight(),
                    .outcome = game.state().outcome,
                    .end = game.state(),
                    .ledger = std::move(ledger)};
    run.end.floor.reset();
    return run;
}

Observations figuresIn(const ObservedRun& run, std::span<const Measure> measures) {
    Observations found;
    for (const Metric& metric : metrics()) {
        if (!metric.figure || !appliesTo(run, *metric.figure) ||
            (!measures.empty() && std::ranges::count(measures, metric.figure->measure) == 0)) {
            continue;
        }
        for (const SubjectKey& subject : subjectsOf(metric.subject, *run.rules)) {
            if (const Count count = metric.count(run, subject.which); count.trials > 0) {
                found.push_back({Figure::of(metric.figure->measure, subject), count});
            }
        }
    }
    std::ranges::sort(found, std::less<>(), &Observation::figure);
    return found;
}

} // namespace frostline
