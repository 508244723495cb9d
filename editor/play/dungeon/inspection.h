#pragma once

#include "core/run/game.h"

#include <QStringList>

namespace frostline {

/// What a tile is called, such as "Lock A".
QString tileName(Tile tile);

/// What the player can tell about a cell, as lines of plain text, the first of them a title.
/// Empty for a cell that has not been seen.
QStringList inspect(const Game& game, Point cell);

} // namespace frostline
