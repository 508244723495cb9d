#pragma once

#include "core/reachability/blueprint.h"

namespace frostline {

/// A warning for each letter whose locks can all be walked round, or have nothing behind them. The
/// level must have no problems.
Problems idleLocks(const Blueprint& level, const Level& design);

} // namespace frostline
