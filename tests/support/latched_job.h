#pragma once

#include "editor/jobs/seed_batches.h"

#include <QSemaphore>

namespace frostline::test {

/// A job whose pieces take every thread that they may, and keep it until this is destroyed.
class LatchedJob {
public:
    LatchedJob(Priority priority, int threads) {
        Scheduler::instance().start(
            priority, [threads, started = started_, latch = latch_.get_future().share()] {
                const auto wait = [&](SeedRange) {
                    started->release();
                    latch.wait();
                    return 0;
                };
                runSeedBatches({{1}, {100}}, {threads, 1, [](std::uint64_t) { return true; }}, wait,
                               [](int) {});
            });
    }
    ~LatchedJob() { latch_.set_value(); }

    /// Waits until so many more pieces have started. False only when a test is about to fail.
    bool starts(int pieces) const { return started_->tryAcquire(pieces, 60'000); }
    int newlyStarted() const { return started_->available(); }

private:
    std::promise<void> latch_;
    std::shared_ptr<QSemaphore> started_ = std::make_shared<QSemaphore>();
};

} // namespace frostline::test
