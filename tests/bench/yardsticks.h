#pragma once

#include "core/generation/layout.h"

#include <functional>
#include <vector>

namespace frostline::bench {

/// Finished 80 × 50 floors of the generator with its default parameters, from 64 seeds: too many
/// for the processor to learn their branches by heart.
std::vector<Layout> layoutsOf(Generator generator);

/// A job that floods the next of these floors from its start, the plain way: a byte a cell, four
/// neighbours, an explicit stack and buffers that are kept between calls.
std::function<void()> floodFillOf(const std::vector<Layout>& layouts);

/// The unit in which floors, fights and runs are measured: one flood fill of an 80 × 50 cave.
std::function<void()> caveFloodFill();

} // namespace frostline::bench
