#pragma once

#include "core/grid/terrain.h"

namespace frostline {

/// The cells to dig so that a walkable cell, which no key would bring within reach of the start, is
/// joined to what is. If it can, the corridor leaves the border whole and leads round no lock.
std::vector<Point> corridorTo(const Terrain& terrain, Point start, Point cutOff);

} // namespace frostline
