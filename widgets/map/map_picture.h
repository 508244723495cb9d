#pragma once

#include "core/grid/terrain.h"
#include "widgets/map/tile_set.h"

#include <QImage>

namespace frostline {

/// Visible cells are lit, seen ones dim and the rest hidden.
struct Fog {
    BitGrid visible;
    BitGrid seen;
};

inline constexpr QColor itemMarker(0xff, 0xd0, 0x5c);
inline constexpr QColor objectMarker(0xd0, 0x9c, 0xff);

/// Something that stands or lies on a cell. Fog does not hide it: leave out what is not seen.
struct MapFigure {
    Look look;
    Point cell;
    /// Its dot, where cells are too small for pictures.
    QColor marker = QColor(0xff, 0x5c, 0x5c);
    /// How far from its cell it is drawn, in cells.
    QPointF offset;
    /// From 0 to 1, for a bar.
    std::optional<double> health;
    /// Small signs along its top, such as its statuses.
    std::vector<Look> badges;
    double opacity = 1;
    /// A thing rather than a creature: it is drawn smaller, and as a diamond on the minimap.
    bool isLying = false;
};

enum class Lighting { Hidden, Dim, Lit };

/// All that a map shows.
struct MapPicture {
    Terrain terrain;
    TileSet tiles;
    std::optional<Fog> fog;
    /// Later ones are drawn on top.
    std::vector<MapFigure> figures;
    /// Of solid rock, which is wall with only wall round it.
    Lighting rock = Lighting::Hidden;

    Rect bounds() const { return Rect::at({}, terrain.width(), terrain.height()); }
    Lighting lightingAt(Point cell) const;
    /// The tiles of an area inside the bounds in flat colours, a pixel a cell.
    QImage flatImage(Rect area) const;
};

} // namespace frostline
