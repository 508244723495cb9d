#include "core/analysis/seed_search.h"

namespace frostline {
namespace {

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

void Findings::append(const Findings& later) {
    seeds += later.seeds;
    failed += later.failed;
    std::ranges::copy(later.hits, std::back_inserter(hits));
    std::ranges::copy(later.failures, std::back_inserter(failures));
    failures.resize(std::min(failures.size(), FloorSurvey::mostFailures));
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
