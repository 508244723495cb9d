#pragma once

#include "core/content/node.h"

namespace frostline {

/// The fields whose values differ, and the table entries and optional records that only one of
/// the projects has. Empty exactly when both would be saved as the same bytes.
std::vector<Path> differingPlaces(const Project& first, const Project& second);

} // namespace frostline
