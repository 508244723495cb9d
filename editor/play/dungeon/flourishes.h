#pragma once

#include "widgets/map/map_item.h"

namespace frostline {

// Passing marks on a cell of a map. They are its children, hold nothing up and remove themselves.

/// Text that rises and fades, below any that has only just appeared there.
void floatText(MapItem& map, Point cell, const QString& text, const QColor& colour);
/// A ring that spreads and fades.
void ripple(MapItem& map, Point cell, const QColor& colour);

} // namespace frostline
