#include "widgets/map/minimap.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace frostline {
namespace {

constexpr double largestCell = 4;
constexpr int margin = 4;

Rect knownArea(const MapPicture& picture) {
    if (!picture.fog) {
        return picture.bounds();
    }
    Rect area{picture.terrain.width(), picture.terrain.height(), -1, -1};
    picture.fog->seen.forEachSpan([&](int y, int left, int right) {
        area = {std::min(area.left, left), std::min(area.top, y), std::max(area.right, right), y};
    });
    return area;
}

} // namespace

void Minimap::setPicture(MapPicture picture) {
    picture_ = std::move(picture);
    known_ = knownArea(picture_);
    update();
}

QTransform Minimap::cellsToWidget() const {
    const double fitted = std::min({(width() - 2.0 * margin) / known_.width(),
                                    (height() - 2.0 * margin) / known_.height(), largestCell});
    // With whole pixels a cell, all corridors are equally wide.
    const double scale = fitted >= 2 ? std::floor(fitted) : fitted;
    const QPointF centre(known_.left + known_.width() / 2.0, known_.top + known_.height() / 2.0);
    const QPoint origin = (QRectF(rect()).center() - centre * scale).toPoint();
    return QTransform::fromTranslate(origin.x(), origin.y()).scale(scale, scale);
}

QPointF Minimap::positionOf(Point cell) const {
    return cellsToWidget().map(QPointF(cell.x + 0.5, cell.y + 0.5));
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), mapBackground);
    if (known_.empty()) {
        return;
    }
    const QTransform transform = cellsToWidget();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, transform.m11() < 2);
    painter.drawImage(
        transform.mapRect(QRectF(known_.left, known_.top, known_.width(), known_.height())),
        picture_.flatImage(known_));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mapBackground);
    for (const Point stairs : picture_.terrain.cellsOf(Tile::Stairs)) {
        if (picture_.lightingAt(stairs) != Lighting::Hidden) {
            painter.setBrush(picture_.tiles.flatColour(Tile::Stairs));
            painter.drawRect(QRectF(positionOf(stairs) - QPointF(3.5, 3.5), QSizeF(7, 7)));
        }
    }
    for (const MapFigure& figure : picture_.figures) {
        painter.setBrush(figure.marker);
        if (figure.isLying) {
            const QPolygonF diamond({{0, -3.5}, {3.5, 0}, {0, 3.5}, {-3.5, 0}});
            painter.drawPolygon(diamond.translated(positionOf(figure.cell)));
        } else {
            painter.drawEllipse(positionOf(figure.cell), 3.2, 3.2);
        }
    }
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || known_.empty()) {
        return;
    }
    const QPointF place = cellsToWidget().inverted().map(event->position());
    if (const Point cell{qFloor(place.x()), qFloor(place.y())}; known_.contains(cell)) {
        emit cellClicked(cell);
    }
}

} // namespace frostline
