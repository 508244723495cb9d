#include "editor/screens/balance/report_tab.h"

#include "editor/document/document.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_json.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/common/headlines.h"
#include "editor/screens/common/report_charts.h"

namespace frostline {

ReportTab::ReportTab(Document& document, const ScenarioStrip& strip)
    : BalanceTab(document, strip, tr("Press Run, and the bot plays every seed of the range.")),
      headlines_(new Headlines),
      charts_(new ReportCharts(
          tr("Bands and whiskers are 95% intervals. Click a bar or a point for its seeds."))) {
    setParts(headlines_, charts_);
    connect(headlines_, &Headlines::figureChosen, this, &ReportTab::choose);
    connect(charts_, &ReportCharts::figureChosen, this, &ReportTab::choose);
}

void ReportTab::forget() {
    BalanceTab::forget();
    start_.reset();
    charts_->showReports({});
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
    const Result<Start> start = job.start();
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
        charts_->offerViews(*playedRules(), playedScenario().isFight());
    }
    charts_->showReports({{{}, report_, start_->rules().project}});
    choose(report_.figures.contains(chosen_) ? chosen_ : report_.figures.begin()->first);
    present(scenarioSoFar().caption(start.rules(), report.stalledRuns()));
}

Scenario ReportTab::scenarioSoFar() const {
    Scenario scenario = playedScenario();
    scenario.seeds.last = scenario.seeds[report_.runs - 1];
    return scenario;
}

void ReportTab::choose(const Figure& figure) {
    chosen_ = figure;
    seedPanel().showSeeds(chosen_, report_.summary(chosen_), *start_);
    headlines_->markFigure(chosen_);
    charts_->markFigure(chosen_);
}

void ReportTab::showStale(bool isStale) {
    setFaded(headlines_, isStale);
    charts_->setStale(isStale);
}

QList<QWidget*> ReportTab::pictured() const {
    return {headlines_, charts_->sheet()};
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
