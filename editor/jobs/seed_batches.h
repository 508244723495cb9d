#pragma once

#include "core/base/seed.h"
#include "editor/jobs/scheduler.h"

#include <QThread>

#include <deque>
#include <functional>
#include <future>

namespace frostline {

/// Is told how many seeds are done, and answers whether to go on.
using SeedProgress = std::function<bool(std::uint64_t done)>;

/// How work on many seeds is spread over threads.
struct Batching {
    int threads = QThread::idealThreadCount();
    /// Work stops only between batches.
    std::uint64_t seedsPerBatch = 32;
    SeedProgress progress;
};

/// Calls `work(SeedRange)` for batches of the seeds on several threads. On this one it then calls
/// `collect(result)` and `progress` for each, in seed order, so that nothing depends on the number
/// of threads. While it waits for a batch it goes on calling `progress`, so that it can be stopped.
/// Only a few results are held at a time.
template <class Work, class Collect>
void runSeedBatches(SeedRange seeds, const Batching& batching, Work work, Collect collect) {
    using Batch = std::invoke_result_t<Work, SeedRange>;
    constexpr int batchesPerThread = 32;
    constexpr std::chrono::milliseconds patience(20);
    Scheduler::PieceQueue queue(batching.threads);
    std::deque<std::future<Batch>> pending;
    const auto endOfBatch = [&](std::uint64_t first) {
        return first + std::min(batching.seedsPerBatch, seeds.size() - first);
    };
    for (std::uint64_t started = 0, done = 0; done < seeds.size();) {
        while (started < seeds.size() &&
               std::ssize(pending) < batching.threads * batchesPerThread) {
            const SeedRange batch{seeds[started], seeds[endOfBatch(started) - 1]};
            auto task = std::make_shared<std::packaged_task<Batch()>>(
                [&work, batch] { return work(batch); });
            pending.push_back(task->get_future());
            queue.add([task] { (*task)(); });
            started += batch.size();
        }
        if (pending.front().wait_for(patience) == std::future_status::ready) {
            collect(pending.front().get());
            pending.pop_front();
            done = endOfBatch(done);
        }
        if (!batching.progress(done)) {
            return;
        }
    }
}

} // namespace frostline
