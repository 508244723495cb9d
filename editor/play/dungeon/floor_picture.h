#pragma once

#include "core/run/game.h"
#include "widgets/map/map_picture.h"

namespace frostline {

Figure figureOf(const Monster& monster, const Ruleset& rules);
Figure playerFigure(Point cell);

/// The floor as the player knows it. The game must have a floor.
MapPicture pictureSeenIn(const Game& game);

} // namespace frostline
