#pragma once

#include "core/bots/appraiser.h"

namespace frostline {

/// A piece of equipment to put on or take off, or a page to learn, that has proved better in trials
/// against enemies that the bot has met.
std::optional<UseItem> lastingItemToUse(Appraiser& appraiser, const CarriedItems& pack);

/// Equipment can turn bad with the depth or the wave. If the next battle would open with a wound,
/// what is worn becomes due for another trial.
void doubtEquipmentIfItHurts(Appraiser& appraiser, const CarriedItems& pack);

} // namespace frostline
