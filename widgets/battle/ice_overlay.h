#pragma once

#include "core/battle/cover_sheet.h"
#include "core/content/project.h"

#include <QAbstractAnimation>
#include <QPointer>
#include <QRectF>

class QPainter;

namespace frostline {

/// How the board's ice looks over time: its colour, its fade and its shake. Fades and shakes run
/// by themselves and hold nothing up.
class IceOverlay : public QObject {
    Q_OBJECT

public:
    void setSettings(const IceSettings& settings);
    /// Later fades and shakes run so many times faster than the settings say.
    void setPace(double pace) { pace_ = pace; }
    /// Fades go on, except where there is ice again.
    void showIce(const CoverSheet& ice);
    void land(Point cell, int layers);
    /// `layers` are left; with none, the overlay starts to fade.
    void melt(Point cell, int layers);
    /// Shakes the cell, if it has ice.
    void shake(Point cell);
    /// Ends every fade and shake.
    void settle();

    int layersAt(Point cell) const { return at(cell).layers; }
    /// 0 where there is no overlay.
    double opacityAt(Point cell) const;
    /// How far to the right the cell's gem and ice are just now, in screen pixels.
    double shakeOffsetAt(Point cell) const;
    /// Null unless one is under way.
    QAbstractAnimation* fadeAt(Point cell) const { return at(cell).fade; }
    QAbstractAnimation* shakeAt(Point cell) const { return at(cell).shake; }

    void paint(QPainter& painter, const QRectF& tile, Point cell) const;

signals:
    void changed();

private:
    struct Cell {
        int layers = 0;
        QPointer<QAbstractAnimation> fade;
        QPointer<QAbstractAnimation> shake;
    };

    const Cell& at(Point cell) const { return cells_[indexOfCell(cell)]; }
    void restart(QPointer<QAbstractAnimation>& clock, double seconds);

    IceSettings settings_;
    double pace_ = 1;
    std::array<Cell, 64> cells_;
};

} // namespace frostline
