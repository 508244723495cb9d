#pragma once

#include "core/content/node.h"

namespace frostline {

/// The fields whose values differ, and the table entries and optional records that only one of
/// the projects has. Empty exactly when both would be saved as the same bytes.
std::vector<Path> differingPlaces(const Project& first, const Project& second,
                                  const Path& within = {});

/// Whether two parts of the same field hold the same values, or are both absent.
bool areEqual(const Node& first, const Node& second);
/// The same but for names, notes, looks and whatever else has no effect on play.
bool playAlike(const Node& first, const Node& second);

} // namespace frostline
