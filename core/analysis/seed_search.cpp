#include "core/analysis/seed_search.h"

namespace frostline {
namespace {

template <class Value>
void appendUpTo(std::size_t most, std::vector<Value>& all, const std::vector<Value>& later) {
    std::copy_n(later.begin(), std::min(later.size(), most - all.size()), std::back_inserter(all));
}

template <class Metrics>
void record(const Result<Metrics>& metrics, const SeedCondition& condition, Seed seed, int depth,
            Findings& findings) {
    if (!metrics) {
        ++findings.failed;
        findings.failures.push_back({seed, depth, metrics.problem()});
    } else if (std::optional<std::vector<int>> values = condition.match(*metrics)) {
        findings.hits.push_back({seed, depth, *std::move(values)});
    }
}

} // namespace

void Findings::append(const Findings& later, std::size_t limit) {
    seeds += later.seeds;
    failed += later.failed;
    appendUpTo(limit, hits, later.hits);
    appendUpTo(FloorSurvey::mostFailures, failures, later.failures);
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
    EventLog log;
    Result<Game> game = Game::begin(*start_, seed, log);
    const Result<RunMetrics> run = game ? measureRun(*game, *bot_, log) : game.problem();
    const int depth = game ? game->state().depth + (run ? 0 : 1) : start_->options().depth;
    Findings findings{.seeds = 1};
    record(run, condition_, seed, depth, findings);
    return findings;
}

} // namespace frostline
