#include "widgets/map/cell_canvas.h"

#include "widgets/arrow_keys.h"
#include "widgets/map/map_item.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace frostline {
namespace {

constexpr double canvasZoomStep = 1.25;
constexpr double smallestZoom = 0.02;
constexpr double largestZoom = 4;
constexpr double largestFit = 1.5;
constexpr int canvasMargin = 14;
constexpr int edgeScrollInterval = 30;
constexpr double fastestEdgeScroll = 40;

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

CellCanvas::CellCanvas(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 120);
    edgeScroll_.setInterval(edgeScrollInterval);
    connect(&edgeScroll_, &QTimer::timeout, this, &CellCanvas::scrollTowardPointer);
}

void CellCanvas::fit() {
    const QSizeF whole =
        (QSizeF(grid().width(), grid().height()) * MapItem::cellSize).expandedTo({1, 1});
    const QSizeF room = size() - 2 * QSize(canvasMargin, canvasMargin);
    zoom_ = std::clamp(std::min(room.width() / whole.width(), room.height() / whole.height()),
                       smallestZoom, largestFit);
    const QSizeF spare = (QSizeF(size()) - whole * zoom_) / 2;
    origin_ = QPointF(spare.width(), spare.height()).toPoint();
    isFitUnseen_ = true;
    update();
    emit zoomChanged();
}

void CellCanvas::zoomIn() {
    zoomBy(canvasZoomStep, cursor_ ? positionOf(*cursor_) : rect().center());
}

void CellCanvas::zoomOut() {
    zoomBy(1 / canvasZoomStep, cursor_ ? positionOf(*cursor_) : rect().center());
}

void CellCanvas::zoomBy(double factor, QPointF anchor) {
    const double zoom = std::clamp(zoom_ * factor, smallestZoom, largestZoom);
    origin_ = anchor + (origin_ - anchor) * (zoom / zoom_);
    zoom_ = zoom;
    isFitUnseen_ = false;
    update();
    emit zoomChanged();
}

void CellCanvas::centreOn(Point cell) {
    origin_ += rect().center() - positionOf(cell);
    isFitUnseen_ = false;
    update();
}

QPoint CellCanvas::positionOf(Point cell) const {
    return (origin_ + MapItem::squareOf(cell).center() * zoom_).toPoint();
}

Point CellCanvas::cellAt(QPointF position) const {
    const QPointF cell = (position - origin_) / (zoom_ * MapItem::cellSize);
    return {qFloor(cell.x()), qFloor(cell.y())};
}

void CellCanvas::moveCursorTo(std::optional<Point> cell) {
    if (std::exchange(cursor_, cell) == cell) {
        return;
    }
    if (cell && held_ != Held::Nothing) {
        drag(*cell);
    }
    update();
    emit cursorMoved();
}

void CellCanvas::hold(Held held, Qt::KeyboardModifiers modifiers) {
    if (held_ == Held::Nothing && cursor_) {
        held_ = held;
        isFitUnseen_ = false;
        press(*cursor_, held == Held::RightButton ? Qt::RightButton : Qt::LeftButton, modifiers);
    }
}

void CellCanvas::letGo(Held held) {
    if (held_ == held) {
        held_ = Held::Nothing;
        release();
    }
}

void CellCanvas::paintEvent(QPaintEvent* event) {
    isFitUnseen_ = false;
    QPainter painter(this);
    painter.fillRect(event->rect(), mapBackground);
    painter.translate(origin_);
    painter.scale(zoom_, zoom_);
    paintGrid(painter, painter.worldTransform().inverted().mapRect(QRectF(event->rect())));
}

void CellCanvas::resizeEvent(QResizeEvent*) {
    if (isFitUnseen_) {
        fit();
    }
}

void CellCanvas::wheelEvent(QWheelEvent* event) {
    zoomBy(qPow(canvasZoomStep, event->angleDelta().y() / 120.0), event->position());
}

void CellCanvas::mousePressEvent(QMouseEvent* event) {
    const Qt::MouseButton button = event->button();
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && isSpaceDown_)) {
        grip_ = event->position() - origin_;
        showPointer();
    } else if (button == Qt::LeftButton || button == Qt::RightButton) {
        moveCursorTo(cellAt(event->position()));
        hold(button == Qt::LeftButton ? Held::LeftButton : Held::RightButton, event->modifiers());
    }
}

void CellCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (grip_) {
        origin_ = event->position() - *grip_;
        update();
        return;
    }
    pointer_ = event->position();
    moveCursorTo(cellAt(pointer_));
    if (!edgeScroll_.isActive() && !QRectF(rect()).contains(pointer_)) {
        edgeScroll_.start();
    }
}

/// It stops where the grid's own edge comes into view.
void CellCanvas::scrollTowardPointer() {
    const auto shift = [](double pointer, double view, double origin, double whole) {
        const double past = std::clamp(pointer - std::clamp(pointer, 0.0, view), -fastestEdgeScroll,
                                       fastestEdgeScroll);
        return std::clamp(past, std::min(origin, 0.0), std::max(origin + whole - view, 0.0));
    };
    const double cell = zoom_ * MapItem::cellSize;
    const QPointF step(shift(pointer_.x(), width(), origin_.x(), grid().width() * cell),
                       shift(pointer_.y(), height(), origin_.y(), grid().height() * cell));
    if (step.isNull() || (held_ != Held::LeftButton && held_ != Held::RightButton)) {
        edgeScroll_.stop();
        return;
    }
    origin_ -= step;
    update();
    moveCursorTo(cellAt(pointer_));
}

void CellCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(grip_, std::nullopt)) {
        showPointer();
    } else {
        moveCursorTo(cellAt(event->position()));
    }
    if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        letGo(event->button() == Qt::LeftButton ? Held::LeftButton : Held::RightButton);
    }
}

void CellCanvas::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Direction> direction = directionOfArrow(event->key())) {
        stepCursor(*direction, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (isEnter(event->key())) {
        if (!event->isAutoRepeat()) {
            startCursorInView();
            hold(Held::Enter, event->modifiers());
        }
    } else if (event->key() == Qt::Key_Space) {
        isSpaceDown_ = true;
        showPointer();
    } else if (event->key() == Qt::Key_Escape) {
        forgetPress();
        abandon();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void CellCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    if (isEnter(event->key())) {
        letGo(Held::Enter);
    } else if (event->key() == Qt::Key_Shift) {
        letGo(Held::Shift);
    } else if (event->key() == Qt::Key_Space) {
        isSpaceDown_ = false;
        showPointer();
    }
}

void CellCanvas::startCursorInView() {
    if (!grid().empty() && !(cursor_ && grid().contains(*cursor_))) {
        const Point middle = cellAt(rect().center());
        moveCursorTo(Point{std::clamp(middle.x, grid().left, grid().right),
                           std::clamp(middle.y, grid().top, grid().bottom)});
    }
}

void CellCanvas::stepCursor(Direction direction, bool isDragging) {
    startCursorInView();
    if (!cursor_ || !grid().contains(*cursor_ + direction)) {
        return;
    }
    if (isDragging) {
        hold(Held::Shift, Qt::NoModifier);
    }
    moveCursorTo(*cursor_ + direction);
    if (!rect().contains(positionOf(*cursor_))) {
        centreOn(*cursor_);
    }
}

void CellCanvas::leaveEvent(QEvent*) {
    if (held_ == Held::Nothing) {
        moveCursorTo(std::nullopt);
    }
}

void CellCanvas::focusOutEvent(QFocusEvent*) {
    isSpaceDown_ = false;
    showPointer();
    if (held_ != Held::Nothing) {
        forgetPress();
        abandon();
    }
}

void CellCanvas::showPointer() {
    const Qt::CursorShape idle = isSpaceDown_ ? Qt::OpenHandCursor : Qt::ArrowCursor;
    setCursor(grip_ ? Qt::ClosedHandCursor : idle);
}

} // namespace frostline
