#pragma once

#include "core/base/bit_grid.h"

namespace frostline {

/// Overwrites `visible`, which has the size of `transparent`, with what is seen from `origin`
/// within the round radius, the walls that bound the view included. Of two transparent cells, each
/// sees the other or neither does. From outside the grid nothing is seen.
void computeSight(const BitGrid& transparent, Point origin, int radius, BitGrid& visible);

} // namespace frostline
