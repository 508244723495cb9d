#pragma once

#include "widgets/map/map_item.h"

#include <QGraphicsView>

namespace frostline {

/// A map to look over. The wheel, + and - zoom; a drag pans; 0 or a double click fits; the arrows
/// move the cursor. It stays fitted, whatever its size or its floor's, until the user zooms in.
class MapView : public QGraphicsView {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    const MapItem& map() const { return *map_; }
    void setPicture(MapPicture picture);
    void setOverlay(QImage overlay) { map_->setOverlay(std::move(overlay)); }

    void fit();
    void zoomIn();
    void zoomOut();

    /// The cell under the pointer, or where the arrows have moved it.
    std::optional<Point> cursorCell() const { return cursor_; }
    /// The cell's centre in the viewport.
    QPoint positionOf(Point cell) const;

signals:
    void cursorMoved();
    /// By a click or Enter.
    void cellChosen(frostline::Point cell);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    double fittedScale() const;
    void zoomBy(double factor, QPoint anchor);
    void moveCursorTo(std::optional<Point> cell);
    void stepCursor(Direction direction);

    MapItem* map_;
    bool isFitted_ = true;
    std::optional<Point> cursor_;
};

} // namespace frostline
