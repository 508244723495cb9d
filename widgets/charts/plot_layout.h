#pragma once

#include "widgets/charts/plot.h"

#include <QFontMetrics>
#include <QRectF>

namespace frostline {

/// One point or bar of a Plot, by its indices.
struct PlotPlace {
    int series = 0;
    int point = 0;

    friend bool operator==(PlotPlace, PlotPlace) = default;
};

/// The numbers along one side of a plot.
struct PlotAxis {
    double low = 0;
    double high = 1;
    /// Multiples of 1, 2 or 5 times a power of ten.
    std::vector<double> ticks;

    /// Widened to a tick at either end, with steps of `leastStep` or more and about `steps` of
    /// them at most.
    static PlotAxis covering(double low, double high, int steps, double leastStep = 0);
    /// From 0 at `low` to 1 at `high`, and never beyond.
    double shareOf(double number) const;
};

/// Where the parts of a plot lie in a widget of some size. It must not outlive the plot.
class PlotLayout {
public:
    static constexpr int gap = 6;

    PlotLayout(const Plot& plot, QSize size, const QFontMetrics& metrics);

    /// The height that a Rows plot needs.
    static int heightOfRows(const Plot& plot, const QFontMetrics& metrics);

    const Plot& plot() const { return plot_; }
    /// Inside the axes.
    QRectF area() const { return area_; }
    const PlotAxis& values() const { return values_; }
    /// For bars, each category has one unit of it.
    const PlotAxis& positions() const { return positions_; }
    QString valueLabel(double value) const;
    /// What is written at the end of a row.
    QString rowLabel(double value) const;

    const PlotPoint& pointAt(PlotPlace place) const;
    QPointF spotOf(double position, double value) const;
    /// On the axis of positions, where the bars of several series stand side by side.
    double positionOf(PlotPlace place) const;
    QPointF spotOf(PlotPlace place) const;
    QRectF barOf(PlotPlace place) const;
    /// A category's whole row or column.
    QRectF laneOf(double position) const;
    /// The strip that a histogram has to itself.
    QRectF stripOf(int series) const;
    /// Whether a histogram has room for a line of text above its tallest bar.
    bool hasBarLabels() const { return stripOf(0).height() >= 2 * line_; }
    /// The point that a pointer there means. A bar is meant anywhere in its lane.
    std::optional<PlotPlace> placeAt(QPointF spot) const;

private:
    void layOutRows(QSize size, const QFontMetrics& metrics);
    void layOutUpright(QSize size, const QFontMetrics& metrics);
    void layOutHistograms(QSize size, const QFontMetrics& metrics);
    double barWidth() const;
    QRectF histogramBarOf(PlotPlace place) const;

    const Plot& plot_;
    int line_;
    QRectF area_;
    PlotAxis values_;
    PlotAxis positions_;
    /// The highest value of each histogram.
    std::vector<double> peaks_;
};

/// A tick's number.
QString tickLabel(double number);
bool hasHeading(const Plot& plot);

} // namespace frostline
