#include "editor/screens/common/report_charts.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/headlines.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>

namespace frostline {
namespace {

constexpr std::array overviewMeasures = {
    Measure::Survival,    Measure::DeathsByDepth, Measure::DeathCause, Measure::HpByDepth,
    Measure::FoodByDepth, Measure::EnemyCost,     Measure::IceByWave,  Measure::HpLostByWave,
    Measure::PageUse,     Measure::ItemUse,       Measure::PickRate,   Measure::HazardExpiry};
constexpr int overviewColumns = 3;
constexpr int overviewRows = 7;
constexpr int overviewChartHeight = 150;
/// A fight has one row of charts, and so room for longer ones.
constexpr int fightOverviewRows = 20;

} // namespace

ReportCharts::ReportCharts(QString hint)
    : hint_(std::move(hint)), views_(narrowChoice(20)), help_(textLabel({}, TextRole::Muted)),
      grid_(new QGridLayout(new QWidget)), scroll_(scrolling(grid_->parentWidget())),
      single_(new FigureChart) {
    grid_->setContentsMargins(0, 0, 6, 0);
    grid_->setHorizontalSpacing(16);
    grid_->setVerticalSpacing(8);
    const auto adopt = [this](FigureChart* chart) {
        chart->setParent(scroll_->widget());
        followCursor(scroll_, chart);
        connect(chart, &FigureChart::figureChosen, this, &ReportCharts::figureChosen);
    };
    for (const Measure measure : overviewMeasures) {
        adopt(overview_.emplace_back(new FigureChart));
        overview_.back()->hideLegend();
        overview_.back()->setObjectName(toQt(keyOf(measure)));
        overview_.back()->setMinimumHeight(
            std::max(overviewChartHeight, (overviewRows + 2) * (fontMetrics().height() + 3)));
    }
    adopt(single_);
    single_->setObjectName("singleChart");

    auto* row = new ControlRow;
    row->add(tr("Show"), views_, "reportView", tr("The main charts, or all of one measure."));
    help_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    help_->setWordWrap(true);
    row->addSpacing(6);
    row->addWidget(help_, 1);
    layOutColumn(this, {row, {scroll_, 1}}, {noMargins});
    connect(views_, &QComboBox::currentIndexChanged, this, &ReportCharts::showCharts);
}

QWidget* ReportCharts::sheet() const {
    return scroll_->widget();
}

void ReportCharts::offerViews(const Ruleset& rules, bool isFight) {
    isFight_ = isFight;
    const QSignalBlocker blocker(views_);
    const QVariant shown = views_->currentData();
    views_->clear();
    views_->addItem(tr("Overview"));
    for (const Measure measure : measuresOf(isFight)) {
        const Subject subject = metricOf(measure).subject;
        if ((subject != Subject::None && !subjectsOf(subject, rules).empty()) ||
            isMishap(measure)) {
            views_->addItem(labelText(measure), static_cast<int>(measure));
        }
    }
    views_->setCurrentIndex(std::max(views_->findData(shown), 0));
}

void ReportCharts::showReports(std::vector<ChartedReport> versions) {
    versions_ = std::move(versions);
    showCharts();
}

void ReportCharts::showCharts() {
    if (versions_.empty()) {
        return;
    }
    const bool isOverview = views_->currentIndex() == 0;
    const int mostRows = !isOverview ? FigureChart::allRows
                         : isFight_  ? fightOverviewRows
                                     : overviewRows;
    int shown = 0;
    const auto place = [&](FigureChart* chart, Measure measure, bool isWanted) {
        isWanted = isWanted && !versions_.back().report.figuresOf(measure).empty();
        grid_->removeWidget(chart);
        if (isWanted) {
            chart->showMeasure(measure, versions_, mostRows);
            grid_->addWidget(chart, shown / overviewColumns, shown % overviewColumns);
            ++shown;
        }
        chart->setVisible(isWanted);
    };
    for (std::size_t index = 0; index < overview_.size(); ++index) {
        place(overview_[index], overviewMeasures.at(index), isOverview);
    }
    const auto measure = static_cast<Measure>(views_->currentData().toInt());
    place(single_, measure, !isOverview);
    help_->setText(shown == 0   ? tr("None of this happened on these seeds.")
                   : isOverview ? hint_
                                : translated(infoOf(measure).help));
    markFigure(marked_);
}

void ReportCharts::markFigure(const Figure& figure) {
    marked_ = figure;
    for (FigureChart* chart : findChildren<FigureChart*>()) {
        chart->markFigure(figure);
    }
}

void ReportCharts::setStale(bool isStale) {
    for (FigureChart* chart : findChildren<FigureChart*>()) {
        chart->setStale(isStale);
    }
}

} // namespace frostline
