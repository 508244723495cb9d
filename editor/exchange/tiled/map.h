#pragma once

#include "core/base/problem.h"

#include <QRect>
#include <QStringList>

namespace frostline::tiled {

/// A tile of a tileset, of those that a map uses.
struct MapTile {
    QString tileset;
    /// Its ID in that tileset, as Tiled shows it.
    int id = 0;
    QString className;
    /// The file with its picture, which may be missing, and where in that it is; null for all.
    QString image;
    QRect area;
    /// How many cells from its own a tile layer draws it, by its tileset's offset.
    Point shift;
};

/// A place in `Map::tiles`, or `noTile`.
using TileIndex = int;
inline constexpr TileIndex noTile = -1;

/// A rectangle of a tile layer: all of it, or a chunk.
struct Patch {
    Point corner;
    int width = 0;
    /// In reading order.
    std::vector<TileIndex> tiles;

    Point cellOf(int index) const { return corner + Point{index % width, index / width}; }
};

struct MapProperty {
    QString name;
    QString value;
};

struct MapObject {
    QString name;
    /// Its own, its template's or its tile's.
    QString className;
    TileIndex tile = noTile;
    /// The cell at its centre.
    Point cell;
    bool spansCells = false;
    /// The cells of the points of a polyline or a polygon.
    std::vector<Point> points;
    /// How many of the map's patches are drawn before it.
    int patchesBelow = 0;
    /// Only the `placementProperties`: its template's, and then its own.
    std::vector<MapProperty> properties;
};

/// What Tiled shows of an orthogonal map, in cells from its top left. Hidden layers are not here.
struct Map {
    int width = 0;
    int height = 0;
    std::vector<MapTile> tiles;
    /// From the bottom layer to the top.
    std::vector<Patch> patches;
    std::vector<MapObject> objects;
    QStringList objectLayerNames;
    std::vector<MapProperty> properties;
    /// What the file has and this has not.
    Problems warnings;
};

/// Reads a TMX or TMJ file with the tilesets and templates that it names, but not their images.
Result<Map> readMap(const QString& path);

} // namespace frostline::tiled
