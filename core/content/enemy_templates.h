#pragma once

#include "core/content/enemy.h"

namespace frostline {

/// A working enemy for one cell of the roster, seat type by style, on a line of this length.
Enemy enemyTemplate(SeatType seat, IntentStyle style, int lineLength);

} // namespace frostline
