#pragma once

#include "core/content/project.h"

namespace frostline::bench {

/// A project, and one with ten times as much of what it grows in.
struct Scale {
    /// "The larger / the smaller".
    std::string names;
    Project larger;
    Project smaller;
};

/// The sample against ten times its content, and 200 enemies and 20 levels against 2,000 and 200.
/// Every copy is in the zones' tables wherever its original is.
std::vector<Scale> scales();

/// Ten times the work, and a fifth more for caches and for searches in longer tables.
inline constexpr double linearGrowth = 12;

/// The sample with 200 more levels, each an open square.
Project projectWithLevelsOfSide(int side);

double heapInUse();

} // namespace frostline::bench
