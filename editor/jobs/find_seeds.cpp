#include "editor/jobs/find_seeds.h"

namespace frostline {

void findSeeds(const SeedSearch& search, SeedRange seeds, std::size_t limit, int threads,
               const SeedProgress& progress, const std::function<void(const Findings&)>& take) {
    std::size_t wanted = limit;
    // Even one seed is far more work than handing it to a thread.
    const Batching batching{
        .threads = threads, .seedsPerBatch = 1, .progress = [&](std::uint64_t done) {
            return progress(done) && wanted > 0;
        }};
    runSeedBatches(
        seeds, batching, [&](SeedRange batch) { return search.trySeed(batch.first); },
        [&](Findings found) {
            found.hits.resize(std::min(found.hits.size(), wanted));
            wanted -= found.hits.size();
            take(found);
        });
}

} // namespace frostline
