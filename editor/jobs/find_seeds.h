#pragma once

#include "core/lab/search/seed_search.h"
#include "editor/jobs/seed_batches.h"

namespace frostline {

/// Searches the seeds on several threads, until it has `limit` hits or `progress` says to stop.
/// `take` gets the findings of one seed after another, on the calling thread.
void findSeeds(const SeedSearch& search, SeedRange seeds, std::size_t limit, int threads,
               const SeedProgress& progress, const std::function<void(const Findings&)>& take);

} // namespace frostline
