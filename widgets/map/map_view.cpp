#include "widgets/map/map_view.h"

#include "widgets/arrow_keys.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <cmath>

namespace frostline {
namespace {

constexpr double zoomStep = 1.4;
constexpr double largestScale = 2;
constexpr int fitMargin = 6;

} // namespace

MapView::MapView(QWidget* parent) : QGraphicsView(parent), map_(new MapItem) {
    setScene(new QGraphicsScene(this));
    scene()->addItem(map_);
    setBackgroundBrush(mapBackground);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(NoAnchor);
    viewport()->setMouseTracking(true);
}

void MapView::setPicture(MapPicture picture) {
    map_->setPicture(std::move(picture));
    scene()->setSceneRect(map_->boundingRect());
    if (cursor_ && !map_->picture().terrain.contains(*cursor_)) {
        moveCursorTo(std::nullopt);
    }
    if (isFitted_) {
        fit();
    }
}

double MapView::fittedScale() const {
    const QSizeF floor = map_->boundingRect().size().expandedTo({1, 1});
    const QSizeF room = (viewport()->size() - 2 * QSize(fitMargin, fitMargin)).expandedTo({1, 1});
    return std::min({room.width() / floor.width(), room.height() / floor.height(), largestScale});
}

void MapView::fit() {
    isFitted_ = true;
    setTransform(QTransform::fromScale(fittedScale(), fittedScale()));
}

void MapView::zoomIn() {
    zoomBy(zoomStep, viewport()->rect().center());
}

void MapView::zoomOut() {
    zoomBy(1 / zoomStep, viewport()->rect().center());
}

void MapView::zoomBy(double factor, QPoint anchor) {
    const double scale = std::min(transform().m11() * factor, largestScale);
    if (scale <= fittedScale() * 1.001) {
        fit();
        return;
    }
    isFitted_ = false;
    const QPointF anchored = mapToScene(anchor);
    setTransform(QTransform::fromScale(scale, scale));
    const QPoint drift = mapFromScene(anchored) - anchor;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

QPoint MapView::positionOf(Point cell) const {
    return mapFromScene(MapItem::squareOf(cell).center());
}

void MapView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (isFitted_) {
        fit();
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position().toPoint());
}

void MapView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomIn();
    case Qt::Key_Minus:
        return zoomOut();
    case Qt::Key_0:
        return fit();
    default:
        if (const std::optional<Direction> direction = directionOfArrow(event->key())) {
            return stepCursor(*direction);
        }
        if (event->key() == Qt::Key_Return && cursor_) {
            emit cellChosen(*cursor_);
        }
        QGraphicsView::keyPressEvent(event);
    }
}

void MapView::stepCursor(Direction direction) {
    const std::optional<Point> cell =
        cursor_ ? *cursor_ + direction : map_->cellAt(mapToScene(viewport()->rect().center()));
    if (cell && map_->picture().terrain.contains(*cell)) {
        ensureVisible(MapItem::squareOf(*cell));
        moveCursorTo(cell);
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    QGraphicsView::mousePressEvent(event);
    if (const std::optional<Point> cell = map_->cellAt(mapToScene(event->pos()))) {
        emit cellChosen(*cell);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    QGraphicsView::mouseMoveEvent(event);
    moveCursorTo(map_->cellAt(mapToScene(event->pos())));
}

void MapView::mouseDoubleClickEvent(QMouseEvent*) {
    fit();
}

void MapView::leaveEvent(QEvent*) {
    moveCursorTo(std::nullopt);
}

void MapView::moveCursorTo(std::optional<Point> cell) {
    if (std::exchange(cursor_, cell) != cell) {
        viewport()->update();
        emit cursorMoved();
    }
}

void MapView::drawForeground(QPainter* painter, const QRectF&) {
    if (cursor_) {
        painter->setPen(QPen(Qt::white, 0));
        painter->drawRect(MapItem::squareOf(*cursor_));
    }
}

} // namespace frostline
