#include "editor/io/balance/simulation.h"

namespace frostline {
namespace {

/// The sum of `play(SeedRange)` over the seeds; nothing if `progress` stopped it.
template <class Play>
auto sumOver(SeedRange seeds, const Start& start, int threads, const SeedProgress& progress,
             Play play) {
    // A batch is far more work than adding up its report, yet over in a moment.
    const std::uint64_t seedsPerBatch = start.enemies().empty() ? 4 : 32;
    bool goesOn = true;
    const auto watch = [&](std::uint64_t done) { return goesOn = progress(done); };
    std::invoke_result_t<Play, SeedRange> sum;
    runSeedBatches(seeds, {threads, seedsPerBatch, watch}, play,
                   [&](const auto& part) { sum += part; });
    return goesOn ? std::optional(std::move(sum)) : std::nullopt;
}

} // namespace

Simulate simulation(BotKind bot, int threads, SeedProgress progress) {
    const auto doneBefore = std::make_shared<std::uint64_t>(0);
    return [=, progress = std::move(progress)](const Start& start, SeedRange seeds) {
        const std::uint64_t earlier = std::exchange(*doneBefore, *doneBefore + seeds.size());
        return sumOver(
            seeds, start, threads, [&](std::uint64_t done) { return progress(earlier + done); },
            [&](SeedRange batch) { return reportOn(start, batch, bot); });
    };
}

std::optional<PairedReport> simulatePairs(const Start& before, const Start& after, SeedRange seeds,
                                          BotKind bot, int threads, const SeedProgress& progress) {
    return sumOver(seeds, after, threads, progress,
                   [&](SeedRange batch) { return pairedReportOn(before, after, batch, bot); });
}

} // namespace frostline
