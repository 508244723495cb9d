#pragma once

#include "widgets/map/map_picture.h"

#include <QGraphicsItem>

#include <map>

namespace frostline {

/// A whole floor as one item, which paints only the cells that are exposed.
class MapItem : public QGraphicsItem {
public:
    /// In the item's own coordinates.
    static constexpr int cellSize = 32;

    explicit MapItem(QGraphicsItem* parent = nullptr);

    const MapPicture& picture() const { return picture_; }
    void setPicture(MapPicture picture);
    void setFigures(std::vector<MapFigure> figures);
    /// A colour for each cell, a pixel a cell, laid over the tiles and under the figures. A null
    /// image is no overlay.
    void setOverlay(QImage overlay);
    const QImage& overlay() const { return overlay_; }

    static QRectF squareOf(Point cell);
    static QRectF rectOf(Rect area);
    /// Nothing outside the floor.
    std::optional<Point> cellAt(QPointF position) const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    void paintTiles(QPainter& painter, Rect area, double cellPixels);
    void paintLandmarks(QPainter& painter, Rect area) const;
    const QPixmap& tilePixmap(Tile tile, Lighting lighting, int pixels);

    MapPicture picture_;
    QImage overlay_;
    /// All of one size, the last that was painted.
    std::map<std::pair<Tile, Lighting>, QPixmap> pixmaps_;
};

} // namespace frostline
