#include "core/lab/search/seed_search.h"

#include "core/lab/run_trace.h"

namespace frostline {
namespace {

template <class Metrics>
void record(const Result<Metrics>& metrics, const SeedCondition& condition, Seed seed, int depth,
            Findings& findings) {
    findings.survey.add(seed, depth, metrics);
    if (auto values = metrics ? condition.match(*metrics) : std::nullopt) {
        findings.hits.push_back({seed, depth, *std::move(values)});
    }
}

} // namespace

void Findings::append(const Findings& later) {
    seeds += later.seeds;
    survey.append(later.survey);
    std::ranges::copy(later.hits, std::back_inserter(hits));
}

Problems floorSearchErrors(const Ruleset& rules) {
    for (int depth = 1; depth <= std::max(rules.lastDepth(), 1); ++depth) {
        if (Problems errors = floorErrors(rules, depth); !errors.empty()) {
            return errors;
        }
    }
    return {};
}

Findings SeedSearch::tryFloors(Seed seed) const {
    Findings findings{.seeds = 1};
    for (int depth = 1; depth <= rules_->lastDepth(); ++depth) {
        record(measureFloor(*rules_, seed, depth), condition_, seed, depth, findings);
    }
    return findings;
}

Findings SeedSearch::tryRun(Seed seed) const {
    ObservedRun run = observeRun(*start_, seed, *bot_);
    const int depth = run.end.depth;
    Findings findings{.seeds = 1};
    record(run.floorProblem ? Result<ObservedRun>(*run.floorProblem) : Result(std::move(run)),
           condition_, seed, depth, findings);
    return findings;
}

} // namespace frostline
