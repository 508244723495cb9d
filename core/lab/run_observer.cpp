#include "core/lab/run_observer.h"

namespace frostline {
namespace {

Count cutToSize(Count count) {
    return {std::clamp(count.amount, -Count::largest, Count::largest),
            std::min(count.trials, Count::largest)};
}

bool appliesTo(const ObservedRun& run, const MeasureInfo& info) {
    return run.floorProblem ? info.measure == Measure::FloorFailureRate
                            : info.inFights || !run.isSingleFight;
}

} // namespace

ObservedRun observeRun(const Start& start, Seed seed, BotKind bot) {
    ObservedRun run{start.sharedRules(), start.depth(), start.isSingleFight()};
    EventLog log = LedgerKeeper::makeLog();
    Result<Game> game = Game::begin(start, seed, log);
    if (!game) {
        run.floorProblem = game.problem();
        run.end.depth = start.depth();
        return run;
    }
    LedgerKeeper keeper(start, *game);
    keeper.read(log);
    const Result<Outcome> outcome =
        playOut(*game, bot, log, [&](const Command&) { keeper.read(log); });
    run.end = game->state();
    run.ledger = keeper.takeLedger();
    if (outcome) {
        run.outcome = *outcome;
    } else {
        run.floorProblem = outcome.problem();
        ++run.end.depth;
    }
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
                found.push_back({Figure::of(metric.figure->measure, subject), cutToSize(count)});
            }
        }
    }
    std::ranges::sort(found, std::less<>(), &Observation::figure);
    return found;
}

} // namespace frostline
