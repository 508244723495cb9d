#include "widgets/map/map_item.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QtMath>

namespace frostline {
namespace {

/// In device pixels. Smaller cells get flat colours.
constexpr double smallestPicture = 9;
/// In logical pixels. Landmarks and figures are drawn no smaller than this, and overlap instead.
constexpr double markSize = 15;
/// In logical pixels. On smaller cells figures are dots.
constexpr double smallestCellForFigures = 4;
constexpr QColor dimness(0x14, 0x1a, 0x30, 135);

Point cellUnder(QPointF position) {
    return {qFloor(position.x() / MapItem::cellSize), qFloor(position.y() / MapItem::cellSize)};
}

void paintHealth(QPainter& painter, const QRectF& square, double health) {
    QRectF bar(square.left() + 3, square.bottom() - 3, square.width() - 6, 2.5);
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), mapBackground);
    bar.setWidth(std::max(bar.width() * health, 1.0));
    painter.fillRect(bar, health > 0.35 ? QColor(0x6f, 0xd0, 0x8c) : QColor(0xff, 0x6b, 0x6b));
}

/// The square itself, or a larger one round its centre if it is smaller than a mark.
QRectF legible(const QPainter& painter, const QRectF& square) {
    const double growth = std::max(0.0, markSize / painter.worldTransform().m11() - square.width());
    return square.marginsAdded(QMarginsF() + growth / 2);
}

/// As many as fit, from the right.
void paintBadges(QPainter& painter, const QRectF& square, const std::vector<Look>& badges) {
    constexpr std::size_t mostBadges = 3;
    const double side = square.width() * 0.4;
    QRectF place(square.right() - side + 2, square.top() - 3, side, side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mapBackground);
    for (const Look& badge : std::span(badges).first(std::min(badges.size(), mostBadges))) {
        painter.drawEllipse(place);
        paintLook(painter, place, badge);
        place.translate(-side, 0);
    }
}

void paintFigure(QPainter& painter, const MapFigure& figure) {
    const QRectF square =
        MapItem::squareOf(figure.cell).translated(figure.offset * MapItem::cellSize);
    const double pixel = 1 / painter.worldTransform().m11();
    if (MapItem::cellSize < smallestCellForFigures * pixel) {
        painter.setPen(QPen(mapBackground, pixel * 0.75));
        painter.setBrush(figure.marker);
        painter.drawEllipse(square.center(), 2.5 * pixel, 2.5 * pixel);
        return;
    }
    const QRectF body = figure.isLying ? square.adjusted(3, 3, -3, -3) : square;
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * figure.opacity);
    paintLook(painter, legible(painter, body), figure.look);
    paintBadges(painter, square, figure.badges);
    painter.setOpacity(opacity);
    if (figure.health) {
        paintHealth(painter, square, *figure.health);
    }
}

/// A tile's letter on its colour: round for a key, square for the rest.
void paintMark(QPainter& painter, Point cell, Tile tile, const QColor& colour) {
    const QRectF square = legible(painter, MapItem::squareOf(cell));
    const double radius = square.width() / (isKey(tile) ? 2 : 6);
    painter.setPen(QPen(mapBackground, square.width() / markSize));
    painter.setBrush(colour);
    painter.drawRoundedRect(square, radius, radius);
    paintLook(painter, square, {QChar(letterOf(tile)), mapBackground});
}

} // namespace

MapItem::MapItem(QGraphicsItem* parent) : QGraphicsItem(parent) {
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void MapItem::setPicture(MapPicture picture) {
    prepareGeometryChange();
    if (picture.tiles != picture_.tiles) {
        pixmaps_.clear();
    }
    picture_ = std::move(picture);
    update();
}

void MapItem::setFigures(std::vector<MapFigure> figures) {
    picture_.figures = std::move(figures);
    update();
}

void MapItem::setOverlay(QImage overlay) {
    overlay_ = std::move(overlay);
    update();
}

QRectF MapItem::squareOf(Point cell) {
    return QRect(cell.x * cellSize, cell.y * cellSize, cellSize, cellSize);
}

QRectF MapItem::rectOf(Rect area) {
    return squareOf({area.left, area.top}) | squareOf({area.right, area.bottom});
}

std::optional<Point> MapItem::cellAt(QPointF position) const {
    const Point cell = cellUnder(position);
    return picture_.terrain.contains(cell) ? std::optional(cell) : std::nullopt;
}

QRectF MapItem::boundingRect() const {
    return QRect(0, 0, picture_.terrain.width() * cellSize, picture_.terrain.height() * cellSize);
}

void MapItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    const QRectF exposed = option->exposedRect;
    const double cellsInAMark = markSize / (painter->worldTransform().m11() * cellSize);
    const int overhang = qCeil(cellsInAMark);
    const Rect area = Rect::spanning(cellUnder(exposed.topLeft()), cellUnder(exposed.bottomRight()))
                          .grown(overhang)
                          .clippedTo(picture_.bounds());
    if (area.empty()) {
        return;
    }
    const double cellPixels = painter->deviceTransform().m11() * cellSize;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, cellPixels < 2);
    if (cellPixels < smallestPicture) {
        painter->drawImage(rectOf(area), picture_.flatImage(area));
    } else {
        paintTiles(*painter, area, cellPixels);
    }
    if (!overlay_.isNull()) {
        painter->drawImage(rectOf(area), overlay_,
                           QRect(area.left, area.top, area.width(), area.height()));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    if (cellsInAMark > 1) {
        paintLandmarks(*painter, area);
    }
    for (const MapFigure& figure : picture_.figures) {
        if (area.contains(figure.cell)) {
            paintFigure(*painter, figure);
        }
    }
    painter->restore();
}

void MapItem::paintLandmarks(QPainter& painter, Rect area) const {
    picture_.terrain.fixtures().forEachCell([&](Point cell) {
        const Tile tile = picture_.terrain.at(cell);
        const bool isLandmark = tile != Tile::Door && tile != Tile::OpenDoor;
        if (isLandmark && area.contains(cell) && picture_.lightingAt(cell) != Lighting::Hidden) {
            paintMark(painter, cell, tile, picture_.tiles.flatColour(tile));
        }
    });
}

/// Tiles are copied to whole device pixels, unscaled, so that they are sharp and show no seams.
void MapItem::paintTiles(QPainter& painter, Rect area, double cellPixels) {
    const QTransform world = painter.worldTransform();
    const double ratio = painter.deviceTransform().m11() / world.m11();
    const QPointF origin = world.map(QPointF()) * ratio;
    const int pixels = qCeil(cellPixels - 0.001);
    if (!pixmaps_.empty() && pixmaps_.begin()->second.width() != pixels) {
        pixmaps_.clear();
    }
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    for (int y = area.top; y <= area.bottom; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            if (const Lighting lighting = picture_.lightingAt({x, y});
                lighting != Lighting::Hidden) {
                painter.drawPixmap((origin + QPointF(x, y) * cellPixels).toPoint(),
                                   tilePixmap(picture_.terrain.at({x, y}), lighting, pixels));
            }
        }
    }
    painter.setWorldTransform(world);
}

const QPixmap& MapItem::tilePixmap(Tile tile, Lighting lighting, int pixels) {
    QPixmap& pixmap = pixmaps_[{tile, lighting}];
    if (pixmap.isNull()) {
        pixmap = picture_.tiles.pixmap(tile, pixels);
        if (lighting == Lighting::Dim) {
            QPainter(&pixmap).fillRect(pixmap.rect(), dimness);
        }
    }
    return pixmap;
}

} // namespace frostline
