#pragma once

#include "core/base/rect.h"

#include <QTimer>
#include <QWidget>

#include <optional>

namespace frostline {

/// A grid of cells to work on with the mouse or the keys. It moves only when it is asked to, never
/// because its size or its grid's has changed.
///
/// The wheel zooms at the pointer; the middle button, or the left with Space, pans, and so does a
/// drag past the edge. The arrows move the cursor. Enter is the left button, and so is Shift while
/// the arrows move.
class CellCanvas : public QWidget {
    Q_OBJECT

public:
    explicit CellCanvas(QWidget* parent = nullptr);

    void fit();
    void zoomIn();
    void zoomOut();
    void centreOn(Point cell);
    /// 1 is a cell of `MapItem::cellSize`.
    double zoom() const { return zoom_; }

    /// Under the pointer, or where the arrows have put it. It may be outside the grid.
    std::optional<Point> cursorCell() const { return cursor_; }
    /// The cell's centre in the widget.
    QPoint positionOf(Point cell) const;
    Point cellAt(QPointF position) const;

signals:
    void cursorMoved();
    void zoomChanged();

protected:
    virtual Rect grid() const = 0;
    /// The painter has a MapItem's coordinates, as has `exposed`.
    virtual void paintGrid(QPainter& painter, const QRectF& exposed) = 0;
    /// Until the release, other buttons do nothing.
    virtual void press(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) = 0;
    virtual void drag(Point cell) = 0;
    virtual void release() = 0;
    /// Esc, or the loss of the focus while a button is down. No release follows.
    virtual void abandon() = 0;

    void moveCursorTo(std::optional<Point> cell);
    /// The button that is down no longer counts.
    void forgetPress() { held_ = Held::Nothing; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Held { Nothing, LeftButton, RightButton, Enter, Shift };

    void zoomBy(double factor, QPointF anchor);
    void stepCursor(Direction direction, bool isDragging);
    void hold(Held held, Qt::KeyboardModifiers modifiers);
    void letGo(Held held);
    void startCursorInView();
    void showPointer();
    void scrollTowardPointer();

    double zoom_ = 1;
    /// Where the grid's top left corner is in the widget.
    QPointF origin_;
    /// Until a fit has been seen, the layout may still be settling.
    bool isFitUnseen_ = true;
    std::optional<Point> cursor_;
    Held held_ = Held::Nothing;
    bool isSpaceDown_ = false;
    /// While panning: the pointer's place, counted from the origin.
    std::optional<QPointF> grip_;
    QPointF pointer_;
    /// Runs while a drag is outside the widget.
    QTimer edgeScroll_;
};

} // namespace frostline
