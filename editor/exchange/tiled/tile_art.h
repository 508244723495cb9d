#pragma once

#include "core/base/point.h"
#include "editor/exchange/tiled/tile_classes.h"

#include <QImage>

namespace frostline::tiled {

// All of this is drawn from shapes, without fonts, and so needs no display.

inline constexpr int tilePixels = 32;
inline constexpr int tilesetColumns = 7;
/// Tiled counts the tiles from the picture's size, so the last row's empty ones count too.
inline constexpr int tilesetRows = (tileClasses.size() + tilesetColumns - 1) / tilesetColumns;

/// The picture for a letter of `tileClasses`. Monsters, items and objects have a clear ground.
QImage tileImage(char letter, int pixels = tilePixels);
QImage tilesetImage();

/// A monster, an item or an object to draw over a cell.
struct Stamp {
    char letter;
    Point cell;
};

/// The rows must be filled out, and there must be some.
QImage floorImage(const std::vector<std::string>& rows, const std::vector<Stamp>& stamps);

std::string pngOf(const QImage& image);

} // namespace frostline::tiled
