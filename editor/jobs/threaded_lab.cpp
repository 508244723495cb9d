#include "editor/jobs/threaded_lab.h"

#include <atomic>

namespace frostline {

Lab threadedLab(const BotSettings& bot, int threads, SeedProgress progress,
                std::shared_ptr<RunCache> cache) {
    const auto goesOn = std::make_shared<std::atomic<bool>>(true);
    const auto seedsDone = std::make_shared<std::uint64_t>(0);
    Lab lab = Lab::playedBy(bot, std::move(cache));
    lab.goesOn = [goesOn] { return goesOn->load(); };
    lab.runBatches = [=, progress = std::move(progress)](
                         SeedRange seeds, std::uint64_t seedsPerBatch, const Lab::Batch& batch) {
        const std::uint64_t earlier = std::exchange(*seedsDone, *seedsDone + seeds.size());
        const auto watch = [&](std::uint64_t done) { return *goesOn = progress(earlier + done); };
        runSeedBatches(seeds, {threads, seedsPerBatch, watch}, batch,
                       [](const std::function<void()>& add) { add(); });
    };
    return lab;
}

} // namespace frostline
