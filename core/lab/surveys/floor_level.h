#pragma once

#include "core/run/floor.h"

namespace frostline {

/// A floor that has not been played yet, as a level with the same tiles, monsters and items. The
/// boss is left out, since its zone adds it. What stands where a level cannot have it, such as on
/// a key or on another item, goes to the nearest free floor.
Level levelFrom(const Ruleset& rules, const Floor& floor);

} // namespace frostline
