#pragma once

#include "app/cli/console.h"
#include "core/base/seed.h"

#include <QThreadPool>
#include <QtConcurrentMap>

namespace frostline::cli {

/// Calls `work(SeedRange)` for batches of the seeds on several threads, and `collect(result)` for
/// each on this one, in seed order. Only a few results are held at a time.
template <class Work, class Collect>
void forSeedBatches(SeedRange seeds, int threads, Work work, Collect collect) {
    constexpr std::uint64_t seedsPerBatch = 32;
    constexpr qsizetype batchesPerThread = 32;
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (std::uint64_t done = 0; done < seeds.size();) {
        QList<SeedRange> batches;
        while (done < seeds.size() && batches.size() < threads * batchesPerThread) {
            const std::uint64_t count = std::min(seedsPerBatch, seeds.size() - done);
            batches.push_back({seeds[done], seeds[done + count - 1]});
            done += count;
        }
        for (const auto& result : QtConcurrent::mapped(&pool, batches, work).results()) {
            collect(result);
        }
        showProgress(done, seeds.size());
    }
}

} // namespace frostline::cli
