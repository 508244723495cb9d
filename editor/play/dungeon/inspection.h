#pragma once

#include "core/run/game.h"

#include <QStringList>

namespace frostline {

/// What a tile is called, such as "Lock A".
QString tileName(Tile tile);

/// What the player can tell about a cell, as lines of plain text, the first of them a title.
/// Empty for a cell that has not been seen.
QStringList inspect(const Game& game, Point cell);

/// Where the project defines what the player knows to be in the cell, or else the floor itself.
Path definitionIn(const Game& game, Point cell);

} // namespace frostline
