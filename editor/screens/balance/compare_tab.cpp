#include "editor/screens/balance/compare_tab.h"

#include "editor/document/document.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_json.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/difference_table.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/figure_chart.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QTimer>

namespace frostline {

CompareTab::CompareTab(Document& document, const ScenarioStrip& strip)
    : BalanceTab(document, strip,
                 tr("Edit the design, then press Run. The bot plays the same seeds before and "
                    "after your edits, so that even a small effect stands out from luck.")),
      baselines_(new BaselinePicker(document)),
      onlyClear_(new QCheckBox(tr("Only clear differences"))),
      verdict_(sentenceLabel("verdict", TextRole::Heading)), table_(new DifferenceTable),
      chart_(new FigureChart), scroll_(scrolling(chart_)) {
    verdict_->setMinimumSize(1, 2 * fontMetrics().lineSpacing());
    followCursor(scroll_, chart_);
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->addWidget(verdict_, 0, 0, 1, 2);
    grid->addWidget(table_, 1, 0);
    grid->addWidget(scroll_, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 7);
    grid->setColumnStretch(1, 3);
    setParts(createControls(), grid->parentWidget());

    connect(table_, &DifferenceTable::figureChosen, this, &CompareTab::choose);
    connect(chart_, &FigureChart::figureChosen, this, [this](const Figure& figure) {
        table_->markFigure(figure);
        choose(figure);
    });
    connect(onlyClear_, &QCheckBox::toggled, table_, &DifferenceTable::setOnlyClear);
    connect(baselines_, &BaselinePicker::changed, this, &CompareTab::followInputs);
    connect(baselines_, &BaselinePicker::confirmed, this, &CompareTab::run);
}

QWidget* CompareTab::createControls() {
    offerInMenu(onlyClear_, tr("Only Clear Differences"));
    auto* row = new ControlRow(new QWidget);
    row->addWidget(baselines_);
    row->addSpacing(12);
    row->add({}, onlyClear_, "onlyClear",
             tr("Hides what is identical or within noise. The verdicts allow for the number of "
                "figures."));
    row->addStretch();
    return row->parentWidget();
}

BalanceTab::Work CompareTab::createWork() {
    played_ = baselines_->baseline();
    return [this, baseline = played_](const Job& job) { return play(job, baseline); };
}

bool CompareTab::hasSameInputs() const {
    return baselines_->baseline().playsAs(played_);
}

BalanceTab::Finish CompareTab::play(const Job& job, const Baseline& baseline) {
    const auto earlier = baseline.load();
    if (!earlier) {
        return stoppedBy(earlier.problem(), baseline.name());
    }
    const Result<StartOptions> options = job.optionsOn(*earlier);
    if (!options) {
        return stoppedBy(options.problem(), baseline.name());
    }
    const Result<Start> before = Start::prepare(*earlier, *options);
    const Result<Start> after = Start::prepare(job.rules, *options);
    if (!before || !after) {
        return after ? stoppedBy(before.problem(), baseline.name()) : stoppedBy(after.problem());
    }
    std::optional<PairedReport> report = job.lab().compare(*before, *after, job.scenario.seeds);
    if (!report) {
        return {};
    }
    auto comparison =
        std::make_shared<Comparison>(Comparison{*before, *after, *report, report->verdicts()});
    return [this, comparison] { take(comparison); };
}

void CompareTab::take(std::shared_ptr<const Comparison> comparison) {
    comparison_ = std::move(comparison);
    const Start& after = comparison_->after;
    table_->showReport(comparison_->report, comparison_->verdicts, after.rules().project);
    table_->markFigure({});
    choose({});
    present(playedScenario().caption(after.rules(), comparison_->report.stalledRuns()) + ' ' +
            (played_.rules ? tr("“Before” is the saved version.")
                           : tr("“Before” is %1.").arg(played_.name())));
}

void CompareTab::choose(const Figure& figure) {
    const auto& [before, after, report, verdicts] = *comparison_;
    const auto verdict = verdicts.find(figure);
    verdict_->setText(verdictSentence(
        report, figure, verdict != verdicts.end() ? verdict->second : Verdict::Unknown,
        after.rules().project));
    chart_->showMeasure(figure.measure, {{tr("Before"), report.before, before.rules().project},
                                         {tr("After"), report.after, after.rules().project}});
    if (metricOf(figure.measure).subject != Subject::None) {
        chart_->markFigure(figure);
        // The chart has its new height only after the next layout.
        QTimer::singleShot(0, chart_, [this] {
            if (const std::optional<PlotPlace> mark = chart_->mark()) {
                scroll_->ensureVisible(0, qRound(chart_->spotOf(*mark).y()));
            }
        });
    }
    seedPanel().showChanges(figure, report, before, after);
}

void CompareTab::showStale(bool isStale) {
    verdict_->setEnabled(!isStale);
    setFaded(table_, isStale);
    chart_->setStale(isStale);
}

QList<QWidget*> CompareTab::pictured() const {
    return {verdict_, chart_, table_};
}

std::string CompareTab::csv() const {
    return comparisonCsv(comparison_->report, comparison_->verdicts);
}

std::string CompareTab::json() const {
    const auto settingOf = [&played = playedScenario()](const Start& start) {
        return Setting::of(start.rules(), start.options(), played.bot, played.seeds);
    };
    return comparisonJson(settingOf(comparison_->before), settingOf(comparison_->after),
                          comparison_->report, comparison_->verdicts);
}

} // namespace frostline
