#include "editor/screens/balance/tune_tab.h"

#include "core/content/differences.h"
#include "editor/document/document.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_json.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/figure_picker.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/balance/swept_field_dialog.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/figure_chart.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace frostline {
namespace {

/// For the progress bar: how many a search takes cannot be known before it ends.
constexpr int usualProbes = 14;

} // namespace

TuneTab::TuneTab(Document& document, const ScenarioStrip& strip)
    : SweptFieldTab(
          document, strip,
          tr("Choose a field, a figure and a target, and press Run. The best value is tried "
             "again on fresh seeds. The project changes only when you apply it.")),
      field_(new SweptFieldPicker(document, SweptFieldPicker::Reach::WholeRange)),
      figure_(new FigurePicker), target_(narrowLine(6)), tolerance_(narrowLine(6)),
      verdict_(sentenceLabel("tuningVerdict")),
      apply_(new QAction(appIcon("check"), tr("Apply the Tuned Value"), this)),
      plot_(new PlotView) {
    target_->setText("50");
    tolerance_->setPlaceholderText(tr("auto"));
    apply_->setEnabled(false);
    setParts(createControls(), createResult());

    connect(field_, &SweptFieldPicker::changed, this, &TuneTab::followInputs);
    connect(field_, &SweptFieldPicker::confirmed, this, &TuneTab::run);
    connect(figure_, &FigurePicker::changed, this, &TuneTab::followFigure);
    for (QLineEdit* line : {target_, tolerance_}) {
        connect(line, &QLineEdit::textChanged, this, &TuneTab::followInputs);
        connect(line, &QLineEdit::returnPressed, this, &TuneTab::run);
    }
    connect(plot_, &PlotView::pointChosen, this, &TuneTab::chooseProbe);
    connect(apply_, &QAction::triggered, this, &TuneTab::apply);
}

QWidget* TuneTab::createControls() {
    auto* field = new ControlRow;
    field->add(tr("Field"), field_, "tunedField", {});
    field_->setFocusPolicy(Qt::NoFocus);
    field->addStretch();

    auto* goal = new ControlRow;
    goal->addWidget(figure_);
    goal->add(tr("Target", "a value to aim at"), target_, "target",
              tr("The value that the figure should have."));
    goal->addWidget(percentSigns_[0] = textLabel("%"));
    goal->addSpacing(8);
    goal->add(tr("Give or take"), tolerance_, "tolerance",
              tr("How near the whole interval must be, on fresh seeds. Left empty, it is a "
                 "twentieth of the target."));
    goal->addWidget(percentSigns_[1] = textLabel(tr("points")));
    goal->addStretch();

    return layOutColumn(new QWidget, {field, goal}, {noMargins, 4})->parentWidget();
}

QWidget* TuneTab::createResult() {
    QToolButton* button = captionedButton(apply_);
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->addWidget(verdict_, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(plot_, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    return grid->parentWidget();
}

void TuneTab::askForTarget(const Path& field, const Figure& figure) {
    field_->setPath(field);
    if (figure_->figure() != figure) {
        figure_->setFigure(figure);
        target_->clear();
    }
    followFigure();
    target_->setFocus(Qt::TabFocusReason);
}

void TuneTab::refresh() {
    field_->refresh();
    figure_->offer(document().rules(), strip().isFight());
    followFigure();
}

void TuneTab::followFigure() {
    for (QLabel* sign : percentSigns_) {
        sign->setVisible(figure_->figure().scale() == Scale::Share);
    }
    followInputs();
}

QStringList TuneTab::inputs() const {
    return {field_->inputs(), toQt(figure_->figure().key()), target_->text(), tolerance_->text()};
}

BalanceTab::Work TuneTab::createWork() {
    const std::optional<SweptFieldRange> chosen = rangeIn(*field_);
    if (!chosen) {
        return {};
    }
    const Figure figure = figure_->figure();
    const std::optional<double> target = figure_->valueIn(target_->text());
    const std::optional<double> tolerance = figure_->valueIn(tolerance_->text());
    if (!target || (!tolerance && !tolerance_->text().isEmpty())) {
        refuse(figure.scale() == Scale::Share
                   ? tr("The target and its margin must be percentages from 0 to 100.")
                   : tr("The target and its margin must be numbers, 0 or more."));
        return {};
    }
    noteInputs();
    return [this, goal = TuningGoal{chosen->sweptField, chosen->range, figure, *target, tolerance}](
               const Job& job) { return play(job, goal); };
}

BalanceTab::Finish TuneTab::play(const Job& job, const TuningGoal& goal) {
    const Result<StartOptions> found = job.optionsOn(job.rules);
    if (!found) {
        return stoppedBy(found.problem());
    }
    const StartOptions& options = *found;
    const auto show = [&](const Tuning& soFar) {
        job.progress.showMeanwhile(
            [this, goal, soFar, options] { takePart(goal, soFar, options); });
    };
    const std::optional<Tuning> tuning =
        tune(*job.rules, options, goal, job.scenario.seeds, job.lab(usualProbes), show);
    if (!tuning) {
        return {};
    }
    if (const Result<Start> start = Start::prepare(job.rules, options); !start && !tuning->best) {
        return stoppedBy(start.problem());
    }
    return [this, goal, tuning = *tuning, options] { take(goal, tuning, options); };
}

void TuneTab::takePart(const TuningGoal& goal, const Tuning& soFar, const StartOptions& options) {
    goal_ = goal;
    tuning_ = soFar;
    hasVerdict_ = false;
    verdict_->setText(tr("Values tried so far: %1. There is no verdict until the search ends.")
                          .arg(soFar.probes.size()));
    setTextRole(verdict_, TextRole::Muted);
    apply_->setIconText(tr("Apply"));
    showProbes();
    presentWith(options, tuning_.stalledRuns);
}

void TuneTab::take(const TuningGoal& goal, const Tuning& tuning, const StartOptions& options) {
    goal_ = goal;
    tuning_ = tuning;
    hasVerdict_ = true;
    const bool isReached = tuning.verdict == TuningVerdict::Reached;
    verdict_->setText(tuningSentences(goal, tuning, playedRules()->project));
    setTextRole(verdict_, isReached ? TextRole::Plain : TextRole::Warning);
    const QString best = tuning.best ? toQt(goal.sweptField.text(tuning.best->value)) : QString();
    apply_->setIconText(isReached || best.isEmpty() ? tr("Apply %1").arg(best).trimmed()
                                                    : tr("Apply %1 anyway").arg(best));
    showProbes();
    presentWith(options, tuning_.stalledRuns);
    if (tuning.confirmed) {
        plot_->setMark(PlotPlace{1, 0});
        chooseProbe(1, 0);
    }
}

void TuneTab::showProbes() {
    const Project& project = playedRules()->project;
    const auto seriesOf = [&](const QString& name, const std::vector<Probe>& probes) {
        PlotSeries series{.name = name};
        for (const Probe& probe : probes) {
            series.points.push_back(
                plotPoint(probe.value.toDouble(), probe.estimate, goal_.figure.scale(),
                          name + '\n' + sweptFieldSetting(project, goal_.sweptField, probe.value)));
        }
        return series;
    };
    Plot plot{.title = figureName(goal_.figure, project),
              .positionTitle = sweptFieldName(project, goal_.sweptField),
              .series = {seriesOf(tr("The search"), tuning_.probes)},
              .showsShares = goal_.figure.scale() == Scale::Share,
              .target = goal_.target};
    if (tuning_.confirmed) {
        plot.series.push_back(seriesOf(tr("Fresh seeds"), {*tuning_.confirmed}));
    }
    plot_->setPlot(std::move(plot));
}

void TuneTab::chooseProbe(int series, int point) {
    const Ruleset& rules = *playedRules();
    const Probe& probe = series == 0 ? tuning_.probes[point] : tuning_.confirmed.value();
    const QString setting = sweptFieldSetting(rules.project, goal_.sweptField, probe.value);
    seedPanel().showSeeds(goal_.figure, probe.summary,
                          startOn(goal_.sweptField.withValue(rules.project, probe.value)),
                          series == 0 ? setting : tr("%1, on fresh seeds").arg(setting));
}

void TuneTab::apply() {
    const Project& project = document().project();
    const SweptField& sweptField = goal_.sweptField;
    const Path field = sweptField.fieldPath();
    const Decimal value = tuning_.best.value().value;
    const QString name = sweptFieldName(project, sweptField);
    document().apply({tr("Tune %1").arg(name), field, field, field},
                     sweptField.withValue(project, value));
    explainStaleness(tr("Applied: %1 is now %2. The search was made before that edit.")
                         .arg(name, toQt(sweptField.text(value))));
}

void TuneTab::showStale(bool isStale) {
    setFaded(verdict_, isStale);
    plot_->setStale(isStale);
    apply_->setEnabled(
        isVisible() && hasResult() && !isStale && tuning_.best &&
        !differingPlaces(document().project(),
                         goal_.sweptField.withValue(document().project(), tuning_.best->value))
             .empty());
}

QList<QWidget*> TuneTab::pictured() const {
    return {verdict_, plot_};
}

std::string TuneTab::csv() const {
    return tuningCsv(goal_, tuning_);
}

std::string TuneTab::json() const {
    return tuningJson(playedSetting(), goal_, tuning_);
}

} // namespace frostline
