#pragma once

#include "widgets/charts/plot_layout.h"

class QPainter;
class QPalette;

namespace frostline {

/// Draws a plot in a palette's colours. It lives for one paint event.
class PlotPainter {
public:
    /// Rows outside `exposed` are skipped.
    PlotPainter(QPainter& painter, const PlotLayout& layout, const QPalette& palette,
                QRect exposed);

    void paint(int width);
    void paintCursor(PlotPlace place);
    void paintMark(PlotPlace place);

private:
    QColor colourOf(int series) const;
    bool isExposed(double position) const;
    void write(const QRectF& room, Qt::Alignment alignment, const QString& text);
    void writeBelow(double x, const QString& text);

    void paintHeading(int width);
    void paintValues();
    void paintPositions();
    void paintPositionTitle();
    void paintLine(int series);
    void paintBars(int series);
    void paintWhisker(PlotPlace place);
    void paintTarget();
    void paintHistograms(int width);
    void paintHistogramFrame(int width);
    void paintBarLabels(int series);

    QPainter& painter_;
    const PlotLayout& layout_;
    const Plot& plot_;
    const QPalette& palette_;
    QRect exposed_;
    QRectF area_;
    int line_;
};

} // namespace frostline
