#pragma once

#include "core/lab/report.h"
#include "widgets/charts/plot_view.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// One version's report, as a series of a chart.
struct ChartedReport {
    QString name;
    const Report& report;
    const Project& project;
};

/// All the figures of one measure, for one version or for two.
class FigureChart : public PlotView {
    Q_OBJECT

public:
    /// As many as a picture can hold.
    static constexpr int allRows = 500;

    FigureChart();

    /// Any version but the last is drawn as the reference. Of a measure with more rows than
    /// `mostRows`, it shows the highest.
    void showMeasure(Measure measure, const std::vector<ChartedReport>& versions,
                     int mostRows = allRows);
    /// Marks the figure's bar or point, if it has one.
    void markFigure(const Figure& figure);
    void hideLegend() { hidesLegend_ = true; }

signals:
    void figureChosen(const frostline::Figure& figure);

private:
    /// By series and point.
    std::vector<std::vector<Figure>> figures_;
    bool hidesLegend_ = false;
};

/// `name` goes before the numbers in its tool tip.
PlotPoint plotPoint(double position, const Estimate& estimate, Scale scale, const QString& name);

/// Keeps the plot's keyboard cursor in view.
void followCursor(QScrollArea* area, PlotView* plot);

} // namespace frostline
