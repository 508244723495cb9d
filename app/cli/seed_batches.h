#pragma once

#include "app/cli/console.h"
#include "editor/jobs/seed_batches.h"

namespace frostline::cli {

/// Shows the progress on a terminal, and never stops the work.
inline SeedProgress consoleProgress(std::uint64_t total) {
    return [total](std::uint64_t done) {
        showProgress(done, total);
        return true;
    };
}

/// `runSeedBatches` through all the seeds.
template <class Work, class Collect>
void forSeedBatches(SeedRange seeds, int threads, Work work, Collect collect) {
    runSeedBatches(seeds, {.threads = threads, .progress = consoleProgress(seeds.size())}, work,
                   [&](const auto& result) {
                       // What `collect` prints must not land on the line of progress.
                       clearProgress();
                       collect(result);
                   });
}

} // namespace frostline::cli
