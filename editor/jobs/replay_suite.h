#pragma once

#include "core/replay/replay.h"
#include "editor/exchange/reports/suite_results.h"
#include "editor/jobs/seed_batches.h"

#include <QStringList>

namespace frostline {

struct Suite {
    QStringList files;
    /// What a replay is tried on; null for its own project. It is called on any thread.
    std::function<Result<std::shared_ptr<const Ruleset>>(const Replay&)> rulesFor;
    /// Whether to record again those that differ. One is left alone unless all its commands are
    /// still accepted and all its expectations met.
    bool updates = false;
};

SuiteResults runSuite(const Suite& suite, int threads, const SeedProgress& progress);

} // namespace frostline
