#pragma once

#include "core/base/random_stream.h"
#include "core/reachability/blueprint.h"

namespace frostline {

/// Every one that can come up. A level without groups has one.
std::vector<Variation> variationsOf(const Blueprint& level);

/// It draws nothing for a level without groups.
Variation drawVariation(const Blueprint& level, RandomStream& stream);

/// The level as it then is, without groups, and without what was placed in those that are wall.
Blueprint varied(const Blueprint& level, Variation variation);

/// The digits of the groups that are wall, such as "1, 3".
std::string wallDigits(const Blueprint& level, Variation variation);

} // namespace frostline
