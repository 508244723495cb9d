#include "editor/io/find_seeds.h"

namespace frostline {

Findings findSeeds(const SeedSearch& search, SeedRange seeds, std::size_t limit, int threads,
                   const SeedProgress& progress) {
    Findings findings;
    // Even one seed is far more work than handing it to a thread.
    const Batching batching{
        .threads = threads, .seedsPerBatch = 1, .progress = [&](std::uint64_t done) {
            return progress(done) && findings.hits.size() < limit;
        }};
    runSeedBatches(
        seeds, batching, [&](SeedRange batch) { return search.trySeed(batch.first); },
        [&](const Findings& later) { findings.append(later, limit); });
    return findings;
}

} // namespace frostline
