#pragma once

#include "core/run/game.h"
#include "widgets/map/map_picture.h"

namespace frostline {

MapFigure figureOf(const Monster& monster, const Ruleset& rules);
/// With the player's statuses.
MapFigure playerFigure(const Game& game);
/// The items that the player knows of, dim where they are out of sight, and any bar on the stairs.
std::vector<MapFigure> thingsSeenIn(const Game& game);

/// The floor as its designer sees it: with no fog and no player, and all that is on it.
MapPicture wholePictureOf(const Floor& floor, const Ruleset& rules);

/// The floor as the player knows it. The game must have a floor.
MapPicture pictureSeenIn(const Game& game);

/// A copy for drawing only, in which the player sees the whole floor and knows its items.
Game withFloorRevealed(const Game& game);
/// An overlay that darkens what the player does not see, and more so what was never seen.
QImage shadeBeyondSight(const Floor& floor);

} // namespace frostline
