#pragma once

#include "core/bots/appraiser.h"

namespace frostline {

/// The swap that turns out best over sampled cascades, and then the way to play the hand that turns
/// out best over sampled next rounds. Its budget is counted in positions, never in time.
Command expertTactic(Appraiser& appraiser, const Position& now);

} // namespace frostline
