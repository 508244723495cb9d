#pragma once

#include "core/analysis/seed_search.h"
#include "editor/io/seed_batches.h"

namespace frostline {

/// Searches the seeds on several threads, until it has `limit` hits or `progress` says to stop.
/// The findings are those of a search of one seed after another.
Findings findSeeds(const SeedSearch& search, SeedRange seeds, std::size_t limit, int threads,
                   const SeedProgress& progress);

} // namespace frostline
