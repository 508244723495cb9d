#include "editor/screens/balance/sweep_view.h"

#include "editor/forms/controls.h"
#include "editor/screens/balance/swept_field_dialog.h"
#include "editor/screens/common/figure_chart.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/charts/heat_map.h"
#include "widgets/layouts.h"

#include <QStackedWidget>

#include <cmath>

namespace frostline {
namespace {

std::optional<Estimate> estimateIn(const SweepCell& cell, const Figure& figure) {
    return cell.report ? cell.report->estimate(figure) : std::nullopt;
}

HeatAxis heatAxisOf(const SweepAxis& axis, const Project& project) {
    HeatAxis heatAxis{.title = sweptFieldName(project, axis.sweptField)};
    for (const Decimal value : axis.values) {
        heatAxis.labels << toQt(axis.sweptField.text(value));
    }
    return heatAxis;
}

/// "40", or "40 × 3".
QString valuesOf(const Sweep& sweep, const SweepCell& cell) {
    QStringList values;
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        values << toQt(sweep.axes[axis].sweptField.text(cell.values[axis]));
    }
    return values.join(" × ");
}

} // namespace

SweepView::SweepView()
    : charts_(new QStackedWidget), curve_(new PlotView), heat_(new HeatMap), gaps_(new NoteLabel) {
    gaps_->setObjectName("sweepGaps");
    charts_->addWidget(curve_);
    charts_->addWidget(heat_);
    layOutColumn(this, {{charts_, 1}, gaps_}, {noMargins});
    connect(curve_, &PlotView::pointChosen, this,
            [this](int, int point) { emit cellChosen(cellOfPoint_[point]); });
    connect(heat_, &HeatMap::cellChosen, this,
            [this](Point place) { emit cellChosen(place.x * rows_ + place.y); });
}

void SweepView::showFigure(const Sweep& sweep, const Figure& figure, const Project& project) {
    if (sweep.axes.size() == 1) {
        showCurve(sweep, figure, project);
    } else {
        showHeat(sweep, figure, project);
    }
    showGaps(sweep, figure, project);
}

void SweepView::markCell(int cell) {
    const auto point = std::ranges::find(cellOfPoint_, cell) - cellOfPoint_.begin();
    curve_->setMark(PlotPlace{0, static_cast<int>(point)});
    heat_->setMark(Point{cell / rows_, cell % rows_});
}

void SweepView::showCurve(const Sweep& sweep, const Figure& figure, const Project& project) {
    PlotSeries series;
    cellOfPoint_.clear();
    for (int index = 0; index < std::ssize(sweep.cells); ++index) {
        const SweepCell& cell = sweep.cells[index];
        if (const std::optional<Estimate> estimate = estimateIn(cell, figure)) {
            series.points.push_back(plotPoint(cell.values.front().toDouble(), *estimate,
                                              figure.scale(), cellName(sweep, cell, project)));
            cellOfPoint_.push_back(index);
        }
    }
    curve_->setPlot({.title = figureName(figure, project),
                     .positionTitle = sweptFieldName(project, sweep.axes.front().sweptField),
                     .series = {series},
                     .showsShares = figure.scale() == Scale::Share});
    charts_->setCurrentWidget(curve_);
}

void SweepView::showHeat(const Sweep& sweep, const Figure& figure, const Project& project) {
    const Scale scale = figure.scale();
    const bool isShare = scale == Scale::Share;
    const QString name = figureName(figure, project);
    HeatChart chart{.across = heatAxisOf(sweep.axes.front(), project),
                    .up = heatAxisOf(sweep.axes.back(), project),
                    .legendTitle = isShare ? tr("%1 (%)").arg(name) : name};
    rows_ = static_cast<int>(sweep.axes.back().values.size());
    for (int index = 0; index < std::ssize(sweep.cells); ++index) {
        const SweepCell& cell = sweep.cells[index];
        if (const std::optional<Estimate> estimate = estimateIn(cell, figure)) {
            chart.cells.push_back(
                {.place = {index / rows_, index % rows_},
                 .value = estimate->value * (isShare ? 100 : 1),
                 .text = valueText(estimate->value, scale),
                 .description = cellName(sweep, cell, project).replace('\n', ", ") + ": " +
                                estimateText(estimate, scale)});
        }
    }
    if (!chart.cells.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(chart.cells, {}, &HeatCell::value);
        chart.low = std::floor(lowest.value * 10) / 10;
        chart.high = std::ceil(highest.value * 10) / 10;
    }
    heat_->setChart(std::move(chart));
    charts_->setCurrentWidget(heat_);
}

void SweepView::showGaps(const Sweep& sweep, const Figure& figure, const Project& project) {
    constexpr int mostNamed = 8;
    QStringList faulty;
    const SweepCell* first = nullptr;
    int untried = 0;
    for (const SweepCell& cell : sweep.cells) {
        if (!cell.report) {
            faulty << valuesOf(sweep, cell);
            first = first != nullptr ? first : &cell;
        } else if (cell.report->runs > 0 && !estimateIn(cell, figure)) {
            ++untried;
        }
    }
    QStringList sentences;
    if (first != nullptr) {
        const Problem& problem = first->report.problem();
        const QString named =
            faulty.mid(0, mostNamed).join(", ") + (faulty.size() > mostNamed ? "…" : "");
        sentences
            << tr("These values cause a design error, and are left out: %1. At %2 it is in %3: %4")
                   .arg(named, faulty.front(), placeName(project, problem.path),
                        problemMessage(problem));
    }
    if (untried > 0) {
        sentences << tr("No seed gave this figure at %L1 of the values.").arg(untried);
    }
    gaps_->say(sentences.join(' '), TextRole::Warning);
}

QString cellName(const Sweep& sweep, const SweepCell& cell, const Project& project) {
    QStringList lines;
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        lines << sweptFieldSetting(project, sweep.axes[axis].sweptField, cell.values[axis]);
    }
    return lines.join('\n');
}

} // namespace frostline
