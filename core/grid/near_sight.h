#pragma once

#include "core/base/bit_grid.h"

namespace frostline {

/// Up to this radius, the depth of a quarter of the view fits in a byte, and its light in a word.
inline constexpr int nearSightRadius = 8;

/// The quick way of `computeSight` for a radius from 0 to that: it adds the same cells to
/// `visible`, except the origin, which must be inside the grid.
void addNearSight(const BitGrid& transparent, Point origin, int radius, BitGrid& visible);

} // namespace frostline
