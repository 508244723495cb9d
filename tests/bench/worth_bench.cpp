#include "core/lab/studies/worth.h"
#include "tests/bench/ratio.h"
#include "tests/support/test_projects.h"

#include <ctime>

namespace frostline::bench {
namespace {

struct Ranked {
    std::vector<std::string> ids;
    double milliseconds = 0;
    double runs = 0;
};

Ranked ranked(Study study, SeedRange seeds) {
    const std::clock_t start = std::clock();
    playStudy(study, seeds, Lab::playedBy(BotKind::Greedy));
    Ranked result{.milliseconds =
                      1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
    std::int64_t baseline = 0;
    for (const Finding& finding : rankingOf(study)) {
        result.ids.push_back(finding.row->id);
        result.runs += static_cast<double>(finding.row->seeds());
        baseline = std::max(baseline, finding.row->seeds());
    }
    result.runs += static_cast<double>(baseline);
    return result;
}

/// The 30 pages of release 1's sample, by the HP lost to its statue.
std::vector<Growth> growths() {
    const SeedRange seeds{{1}, {16'384}};
    const Start fight = *Start::prepare(compile(test::firstSample()), {.enemies = {"statue"}});
    Study study = *worthStudy(fight, BotKind::Greedy, {.figure = {Measure::MeanHpLost}});
    const Ranked early = ranked(study, seeds);
    study.isSettled = nullptr;
    const Ranked full = ranked(study, seeds);
    const bool hasSameEnds =
        std::is_permutation(early.ids.begin(), early.ids.begin() + rankedEnds, full.ids.begin()) &&
        std::is_permutation(early.ids.rbegin(), early.ids.rbegin() + rankedEnds, full.ids.rbegin());
    return {{"ranking 30 pages, stopping early / on all seeds", early.milliseconds,
             full.milliseconds, 1.0 / 3, "ms"},
            {"the same, in fights played", early.runs, full.runs, 1.0 / 3, "fights"},
            {"rankings whose top or bottom five differ / those compared", hasSameEnds ? 0.0 : 1.0,
             1, 0, "rankings"}};
}

const Group group(
    "worth", [] { return std::vector<Ratio>(); }, growths);

} // namespace
} // namespace frostline::bench
