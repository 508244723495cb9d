// How the mouse and keys try swaps on a BoardItem.

#include "widgets/arrow_keys.h"
#include "widgets/battle/board_item.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QtMath>

namespace frostline {
namespace {

/// The share of a cell that a drag must cover to be a swap.
constexpr double dragShare = 0.45;

Direction directionOfDrag(QPointF drag) {
    if (std::abs(drag.x()) > std::abs(drag.y())) {
        return drag.x() > 0 ? Direction::East : Direction::West;
    }
    return drag.y() > 0 ? Direction::South : Direction::North;
}

} // namespace

bool BoardItem::hasCell(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_ && cell.y < size_;
}

std::optional<Point> BoardItem::cellAt(QPointF place) const {
    const QPointF cells = (place - field().topLeft()) / cellRect({}).width();
    const Point cell{qFloor(cells.x()), qFloor(cells.y())};
    return hasCell(cell) ? std::optional(cell) : std::nullopt;
}

void BoardItem::pointAt(std::optional<Point> cell) {
    pointed_ = cell;
    update();
    emit pointedChanged();
}

void BoardItem::setPointing(bool pointing) {
    pointing_ = pointing;
    held_.reset();
    update();
}

void BoardItem::choose(Point cell) {
    if (pointing_) {
        emit cellChosen(cell);
    } else if (held_ && squaredDistance(*held_, cell) == 1) {
        trySwap(*held_, cell);
    } else {
        held_ = held_ == cell ? std::nullopt : std::optional(cell);
        pointAt(cell);
    }
}

void BoardItem::trySwap(Point first, Point second) {
    pressed_ = held_ = std::nullopt;
    pointAt(std::nullopt);
    if (hasCell(second)) {
        emit swapTried(first, second);
    }
}

bool BoardItem::handleKey(int key) {
    const std::optional<Direction> direction = directionOfArrow(key);
    if (size_ == 0 || (!direction && key != Qt::Key_Space)) {
        return false;
    }
    if (!direction) {
        choose(cursor_);
    } else if (held_) {
        trySwap(*held_, *held_ + *direction);
    } else if (hasCell(cursor_ + *direction)) {
        cursor_ = cursor_ + *direction;
        pointAt(cursor_);
    }
    showsCursor_ = true;
    update();
    return true;
}

void BoardItem::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(handleKey(event->key()));
}

void BoardItem::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    const std::optional<Point> cell = cellAt(event->pos());
    pressed_ = event->button() == Qt::LeftButton ? cell : std::nullopt;
    cursor_ = cell.value_or(cursor_);
    showsCursor_ = false;
    if (cell && event->button() == Qt::RightButton) {
        held_.reset();
        emit cellChosen(*cell);
    }
    update();
}

void BoardItem::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    const QPointF drag = event->pos() - event->buttonDownPos(Qt::LeftButton);
    const double reach = std::max(std::abs(drag.x()), std::abs(drag.y()));
    if (pressed_ && !pointing_ && reach > cellRect({}).width() * dragShare) {
        trySwap(*pressed_, *pressed_ + directionOfDrag(drag));
    }
}

void BoardItem::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    mouseMoveEvent(event);
    if (const std::optional<Point> cell = std::exchange(pressed_, std::nullopt)) {
        choose(*cell);
    }
}

void BoardItem::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    BattleItem::hoverMoveEvent(event);
    if (const std::optional<Point> cell = cellAt(event->pos()); cell != hovered_) {
        hovered_ = cell;
        pointAt(cell);
    }
}

void BoardItem::hoverLeaveEvent(QGraphicsSceneHoverEvent*) {
    hovered_.reset();
    pointAt(std::nullopt);
}

} // namespace frostline
