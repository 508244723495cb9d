#include "editor/screens/balance/report_tab.h"

#include "editor/document/document.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_json.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/figure_chart.h"
#include "editor/screens/balance/headlines.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/common/control_row.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QGridLayout>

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

ReportTab::ReportTab(Document& document, const ScenarioStrip& strip)
    : BalanceTab(document, strip, tr("Press Run, and the bot plays every seed of the range.")),
      headlines_(new Headlines), views_(narrowChoice(20)), help_(textLabel({}, TextRole::Muted)),
      grid_(new QGridLayout(new QWidget)), scroll_(scrolling(grid_->parentWidget())),
      single_(new FigureChart) {
    grid_->setContentsMargins(0, 0, 6, 0);
    grid_->setHorizontalSpacing(16);
    grid_->setVerticalSpacing(8);
    const auto adopt = [this](FigureChart* chart) {
        chart->setParent(scroll_->widget());
        followCursor(scroll_, chart);
        connect(chart, &FigureChart::figureChosen, this, &ReportTab::choose);
    };
    for (const Measure measure : overviewMeasures) {
        adopt(overview_.emplace_back(new FigureChart));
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
    auto* charts = layOutColumn(new QWidget, {row, {scroll_, 1}}, {noMargins});
    setParts(headlines_, charts->parentWidget());

    connect(headlines_, &Headlines::figureChosen, this, &ReportTab::choose);
    connect(views_, &QComboBox::currentIndexChanged, this, &ReportTab::showCharts);
}

void ReportTab::forget() {
    BalanceTab::forget();
    start_.reset();
    headlines_->showReport({}, strip().isFight());
}

void ReportTab::refresh() {
    const bool isUntried = playedRules() != document().rules();
    if (isUntried && !hasResult() && !isBusy() && isVisible()) {
        run();
    } else if (isUntried || hasResult() || strip().scenario() != playedScenario()) {
        followInputs();
    }
}

BalanceTab::Work ReportTab::createWork() {
    return [this](const Job& job) { return play(job); };
}

BalanceTab::Finish ReportTab::play(const Job& job) {
    const Result<StartOptions> options = job.optionsOn(job.rules);
    const Result<Start> start = options ? Start::prepare(job.rules, *options) : options.problem();
    if (!start) {
        return stoppedBy(start.problem());
    }
    const auto seedCount = static_cast<std::int64_t>(job.scenario.seeds.size());
    std::int64_t nextShown = 64;
    Finish show;
    job.lab().play({{*start}, job.scenario.seeds}, [&](const Lab::Reports& soFar) {
        // Something shows soon, and later the charts are not drawn again for every batch.
        if (const Report& report = soFar.front().after;
            report.runs >= std::min(nextShown, seedCount)) {
            nextShown = report.runs + std::clamp<std::int64_t>(report.runs / 2, 64, 8192);
            show = [this, start = *start, report] { take(start, report); };
            job.progress.showMeanwhile(show);
        }
    });
    return show;
}

void ReportTab::take(const Start& start, const Report& report) {
    const bool isFirst = !start_;
    start_ = start;
    report_ = report;
    headlines_->showReport(report_, playedScenario().isFight());
    if (isFirst) {
        offerViews();
    }
    showCharts();
    choose(report_.figures.contains(chosen_) ? chosen_ : report_.figures.begin()->first);
    present(scenarioSoFar().caption(start.rules(), report.stalledRuns()));
}

Scenario ReportTab::scenarioSoFar() const {
    Scenario scenario = playedScenario();
    scenario.seeds.last = scenario.seeds[report_.runs - 1];
    return scenario;
}

void ReportTab::offerViews() {
    const QSignalBlocker blocker(views_);
    const QVariant shown = views_->currentData();
    views_->clear();
    views_->addItem(tr("Overview"));
    for (const Measure measure : measuresOf(playedScenario().isFight())) {
        const Subject subject = metricOf(measure).subject;
        if ((subject != Subject::None && !subjectsOf(subject, *playedRules()).empty()) ||
            isMishap(measure)) {
            views_->addItem(labelText(measure), static_cast<int>(measure));
        }
    }
    views_->setCurrentIndex(std::max(views_->findData(shown), 0));
}

void ReportTab::showCharts() {
    const std::vector<ChartedReport> versions = {{{}, report_, start_->rules().project}};
    const bool isOverview = views_->currentIndex() == 0;
    const int mostRows = !isOverview                  ? FigureChart::allRows
                         : playedScenario().isFight() ? fightOverviewRows
                                                      : overviewRows;
    int shown = 0;
    const auto place = [&](FigureChart* chart, Measure measure, bool isWanted) {
        isWanted = isWanted && !report_.figuresOf(measure).empty();
        grid_->removeWidget(chart);
        if (isWanted) {
            chart->showMeasure(measure, versions, mostRows);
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
                   : isOverview ? tr("Bands and whiskers are 95% intervals. Click a bar or a point "
                                     "for its seeds.")
                                : translated(infoOf(measure).help));
    markChosen();
}

void ReportTab::choose(const Figure& figure) {
    chosen_ = figure;
    seedPanel().showSeeds(chosen_, report_.summary(chosen_), *start_);
    markChosen();
}

void ReportTab::markChosen() {
    headlines_->markFigure(chosen_);
    single_->markFigure(chosen_);
    for (FigureChart* chart : overview_) {
        chart->markFigure(chosen_);
    }
}

void ReportTab::showStale(bool isStale) {
    setFaded(headlines_, isStale);
    single_->setStale(isStale);
    for (FigureChart* chart : overview_) {
        chart->setStale(isStale);
    }
}

QList<QWidget*> ReportTab::pictured() const {
    return {headlines_, scroll_->widget()};
}

std::string ReportTab::csv() const {
    return reportCsv(report_);
}

std::string ReportTab::json() const {
    const Scenario played = scenarioSoFar();
    return reportJson(Setting::of(start_->rules(), start_->options(), played.bot, played.seeds),
                      report_);
}

} // namespace frostline
