#pragma once

#include "core/battle/cover_sheet.h"
#include "widgets/looks.h"

namespace frostline {

/// Draws a hazard over its gem. One that blocks matches hides the gem, and one that blocks swaps
/// frames it. Its countdown is a disc, red in the last round, and its layers are counted
/// if it has several.
void paintHazard(QPainter& painter, const QRectF& tile, const CoverSheet::Patch& patch,
                 const Look& look);

} // namespace frostline
