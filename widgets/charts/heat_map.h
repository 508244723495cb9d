#pragma once

#include "core/base/point.h"
#include "widgets/charts/chart_view.h"

namespace frostline {

struct HeatAxis {
    /// May be empty.
    QString title;
    /// One for each column from the left, or each row from the bottom. Those that do not fit are
    /// skipped.
    QStringList labels;
    /// Whether a label is the number at which its bin starts, rather than the name of all of it.
    bool labelsEdges = false;
};

struct HeatCell {
    /// Its column and row.
    Point place;
    double value = 0;
    /// Written in the cell, if it fits.
    QString text;
    /// Plain text, for its tool tip.
    QString description;
};

struct HeatChart {
    HeatAxis across;
    HeatAxis up;
    /// Places without a cell stay empty.
    std::vector<HeatCell> cells;
    /// The values at the two ends of the colour scale.
    double low = 0;
    double high = 1;
    /// Without one there is no legend.
    QString legendTitle;
};

/// Values on a grid, as colours.
class HeatMap : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

    const HeatChart& chart() const { return chart_; }
    void setChart(HeatChart chart);
    /// Puts a ring in one place.
    void setMark(std::optional<Point> place);

    /// Null unless the cursor is on a cell.
    const HeatCell* cursorCell() const;
    QRectF areaOf(Point place) const;
    /// The height at which every row has its label.
    int heightForAllLabels() const;

signals:
    void cursorMoved();
    void cellChosen(frostline::Point place);

protected:
    void pointAt(std::optional<QPointF> position) override;
    void stepCursor(Point step) override;
    void choose() override;
    QString description() const override;

    void paintEvent(QPaintEvent* event) override;

private:
    int columns() const { return static_cast<int>(chart_.across.labels.size()); }
    int rows() const { return static_cast<int>(chart_.up.labels.size()); }
    QMargins plotMargins() const;
    QRectF plot() const { return rect().marginsRemoved(plotMargins()); }
    std::optional<Point> placeAt(QPointF position) const;
    QColor colourAt(double share) const;
    void moveCursorTo(std::optional<Point> place);

    void paintCells(QPainter& painter) const;
    void paintAxisAcross(QPainter& painter) const;
    void paintAxisUp(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintMarkAndCursor(QPainter& painter) const;

    HeatChart chart_;
    int widestAcross_ = 0;
    int widestUp_ = 0;
    std::optional<Point> cursor_;
    std::optional<Point> mark_;
};

} // namespace frostline
