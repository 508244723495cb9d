#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace frostline {

/// For each weight, the chance that it is among `show` that are drawn without replacement. It is
/// computed, not sampled, and right to about nine places.
std::vector<double> chancesOfBeingShown(std::span<const std::int64_t> weights, int show);

} // namespace frostline
