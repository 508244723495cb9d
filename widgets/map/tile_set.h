#pragma once

#include "core/content/tile.h"
#include "core/content/zone.h"
#include "widgets/looks.h"

namespace frostline {

/// Behind every map, in light and dark alike, because the sprites are made for it.
inline constexpr QColor mapBackground(0x0c, 0x0e, 0x14);

/// How the tiles of a floor are drawn.
struct TileSet {
    Look wall{"bricks"};
    Look floor{"bricks_floor"};

    static TileSet of(const Zone& zone);

    /// The tile as a square of so many device pixels, with the floor under what stands on it.
    QPixmap pixmap(Tile tile, int pixels) const;
    /// What stands for the tile where a cell is too small for a picture.
    QColor flatColour(Tile tile) const;

    friend bool operator==(const TileSet& a, const TileSet& b);
};

/// The colour of the key and the locks with this letter index.
QColor letterColour(int letter);

/// A key or a lock with its letter, on a clear ground.
QPixmap letteredPixmap(Tile tile, int pixels);

} // namespace frostline
