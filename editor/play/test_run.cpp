#include "editor/play/test_run.h"

namespace frostline {

TestRun TestRun::begin(const std::shared_ptr<const Ruleset>& rules, const StartOptions& options,
                       Seed seed) {
    if (Problems problems = startProblems(*rules, options, seed); !problems.empty()) {
        return {.problems = std::move(problems)};
    }
    const Result<Start> start = Start::prepare(rules, options);
    EventLog log = EventLog::withDetails();
    RecordedRun::Started run = start ? RecordedRun::beginTest(*start, seed, log) : start.problem();
    if (!run) {
        return {.problems = {run.problem()}};
    }
    return {.run = *std::move(run), .opening = log.take()};
}

} // namespace frostline
