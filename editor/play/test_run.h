#pragma once

#include "editor/files/recorded_run.h"

namespace frostline {

/// A test run that has just begun, or else what stops it.
struct TestRun {
    Problems problems;
    std::unique_ptr<RecordedRun> run;
    std::vector<LoggedEvent> opening;

    /// Refuses whatever `startProblems` finds, as a real run does.
    static TestRun begin(const std::shared_ptr<const Ruleset>& rules, const StartOptions& options,
                         Seed seed);
};

} // namespace frostline
