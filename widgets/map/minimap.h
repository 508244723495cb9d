#pragma once

#include "widgets/map/map_picture.h"

#include <QWidget>

namespace frostline {

/// The known part of a floor at a glance, with its figures as dots.
class Minimap : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setPicture(MapPicture picture);
    /// The cell's centre in the widget.
    QPointF positionOf(Point cell) const;

signals:
    void cellClicked(frostline::Point cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTransform cellsToWidget() const;

    MapPicture picture_;
    Rect known_;
};

} // namespace frostline
