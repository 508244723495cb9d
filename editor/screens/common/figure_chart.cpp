#include "editor/screens/common/figure_chart.h"

#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"

#include <QScrollArea>

namespace frostline {
namespace {

PlotKind kindOf(Measure measure) {
    switch (metricOf(measure).subject) {
    case Subject::None:
        return PlotKind::Columns;
    case Subject::Depth:
    case Subject::Wave:
        return measure == Measure::DeathsByDepth ? PlotKind::Columns : PlotKind::Lines;
    default:
        return PlotKind::Rows;
    }
}

QString positionTitleOf(Subject subject) {
    return subject == Subject::Depth  ? FigureChart::tr("Depth")
           : subject == Subject::Wave ? FigureChart::tr("Wave")
                                      : QString();
}

/// Those that any version has. Rows go from the highest down.
std::vector<Figure> figuresIn(const std::vector<ChartedReport>& versions, Measure measure) {
    std::map<Figure, double> highest;
    for (const ChartedReport& version : versions) {
        for (const Figure& figure : version.report.figuresOf(measure)) {
            const double value = version.report.estimate(figure).value_or(Estimate()).value;
            highest[figure] = std::max(highest[figure], value);
        }
    }
    std::vector<Figure> figures;
    for (const auto& entry : highest) {
        figures.push_back(entry.first);
    }
    if (kindOf(measure) == PlotKind::Rows) {
        std::ranges::stable_sort(figures, std::greater(),
                                 [&](const Figure& figure) { return highest.at(figure); });
    }
    return figures;
}

Plot emptyPlotOf(Measure measure, const std::vector<Figure>& figures, const Project& project) {
    const MeasureInfo& info = infoOf(measure);
    Plot plot{.kind = kindOf(measure),
              .title = labelText(measure),
              .positionTitle = positionTitleOf(metricOf(measure).subject),
              .showsShares = info.scale == Scale::Share};
    for (const Figure& figure : figures) {
        plot.categories << (plot.positionTitle.isEmpty() ? subjectName(figure, project).simplified()
                                                         : QString::number(figure.number));
    }
    return plot;
}

} // namespace

FigureChart::FigureChart() {
    connect(this, &PlotView::pointChosen, this,
            [this](int series, int point) { emit figureChosen(Figure(figures_[series][point])); });
}

void FigureChart::showMeasure(Measure measure, const std::vector<ChartedReport>& versions,
                              int mostRows) {
    std::vector<Figure> figures = figuresIn(versions, measure);
    const auto count = std::ssize(figures);
    const bool isCut = kindOf(measure) == PlotKind::Rows && count > mostRows;
    if (isCut && versions.size() > 1) {
        // The reference must not push the last version's highest off the chart.
        const std::vector<Figure> own = figuresIn({versions.back()}, measure);
        std::ranges::stable_sort(figures, {}, [&](const Figure& figure) {
            return std::ranges::find(own, figure) - own.begin();
        });
    }
    // Most items are always used, so it is the others that tell something.
    const bool keepsLowest = isCut && measure == Measure::ItemUse;
    figures.erase(figures.begin(), figures.begin() + (keepsLowest ? count - mostRows : 0));
    figures.resize(isCut ? mostRows : count);
    Plot plot = emptyPlotOf(measure, figures, versions.back().project);
    if (isCut) {
        plot.title = (keepsLowest ? tr("%1 (lowest %2 of %3)") : tr("%1 (top %2 of %3)"))
                         .arg(plot.title, QString::number(mostRows), QString::number(count));
    }
    figures_.clear();
    for (const ChartedReport& version : versions) {
        PlotSeries series{.name = version.name, .isReference = &version != &versions.back()};
        figures_.emplace_back();
        for (int index = 0; index < std::ssize(figures); ++index) {
            const Figure& figure = figures[index];
            if (const std::optional<Estimate> estimate = version.report.estimate(figure)) {
                series.points.push_back(plotPoint(
                    plot.kind == PlotKind::Lines ? figure.number : index, *estimate, figure.scale(),
                    (version.name + '\n' + figureName(figure, version.project)).trimmed()));
                series.points.back().description += '\n' + translated(infoOf(measure).help);
                figures_.back().push_back(figure);
            }
        }
        plot.series.push_back(std::move(series));
    }
    plot.hidesLegend = hidesLegend_;
    setPlot(std::move(plot));
}

void FigureChart::markFigure(const Figure& figure) {
    setMark(std::nullopt);
    for (int series = 0; series < std::ssize(figures_); ++series) {
        const std::vector<Figure>& figures = figures_[series];
        if (const auto found = std::ranges::find(figures, figure); found != figures.end()) {
            setMark(PlotPlace{series, static_cast<int>(found - figures.begin())});
        }
    }
}

PlotPoint plotPoint(double position, const Estimate& estimate, Scale scale, const QString& name) {
    return {position, estimate.value, estimate.low, estimate.high,
            name + '\n' + estimateText(estimate, scale)};
}

void followCursor(QScrollArea* area, PlotView* plot) {
    QObject::connect(plot, &PlotView::cursorStepped, area, [area, plot](QPoint spot) {
        area->ensureVisible(0, plot->mapTo(area->widget(), spot).y());
    });
}

} // namespace frostline
