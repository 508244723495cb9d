#pragma once

#include "core/analysis/balance/paired_report.h"
#include "editor/jobs/seed_batches.h"

namespace frostline {

/// More seeds than this are refused, so that no sum overflows.
inline constexpr std::uint64_t mostSimulatedSeeds = 100'000'000;

/// Plays on several threads, with the same result as on one. `progress` is called on the calling
/// thread, and told how many seeds are done over all calls so far.
Simulate simulation(BotKind bot, int threads, SeedProgress progress);

/// The same for two versions, both single fights or both runs. Nothing if it was cancelled.
std::optional<PairedReport> simulatePairs(const Start& before, const Start& after, SeedRange seeds,
                                          BotKind bot, int threads, const SeedProgress& progress);

} // namespace frostline
