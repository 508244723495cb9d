#pragma once

#include "core/lab/lab.h"
#include "editor/jobs/seed_batches.h"

namespace frostline {

/// A Lab that plays on the Scheduler's threads. `progress` is called on the thread that uses the
/// Lab, and is told how many seeds are done over all its experiments so far.
Lab threadedLab(const BotSettings& bot, int threads, SeedProgress progress,
                std::shared_ptr<RunCache> cache = nullptr);

} // namespace frostline
