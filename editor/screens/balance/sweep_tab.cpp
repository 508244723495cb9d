#include "editor/screens/balance/sweep_tab.h"

#include "editor/document/document.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_json.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/figure_picker.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/balance/sweep_view.h"
#include "editor/screens/common/control_row.h"
#include "widgets/icons.h"
#include "widgets/menu_offer.h"

#include <QGridLayout>
#include <QToolButton>

namespace frostline {

SweepTab::SweepTab(Document& document, const ScenarioStrip& strip)
    : SweptFieldTab(document, strip,
                    tr("Choose a field and press Run, to see a figure as a curve over its values. "
                       "A second field makes a heat map. The project does not change.")),
      fields_{new SweptFieldPicker(document, SweptFieldPicker::Reach::AroundCurrent),
              new SweptFieldPicker(document, SweptFieldPicker::Reach::AroundCurrent)},
      counts_{new WholeNumberBox(2, mostSweepValues), new WholeNumberBox(2, mostSweepValues)},
      removeSecond_(new QToolButton), figure_(new FigurePicker), view_(new SweepView) {
    counts_[0]->setValue(7);
    counts_[1]->setValue(5);
    removeSecond_->setIcon(appIcon("remove"));
    removeSecond_->setText(tr("Remove"));
    removeSecond_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    removeSecond_->setAutoRaise(true);
    offerInMenu(removeSecond_, tr("Remove the Second Field"));
    setParts(createControls(), view_);

    for (std::size_t index = 0; index < fields_.size(); ++index) {
        connect(fields_.at(index), &SweptFieldPicker::changed, this, &SweepTab::followFields);
        connect(fields_.at(index), &SweptFieldPicker::confirmed, this, &SweepTab::run);
        connect(counts_.at(index), &QSpinBox::valueChanged, this, &SweepTab::followFields);
    }
    connect(removeSecond_, &QToolButton::clicked, this, [this] { field(1).setPath({}); });
    connect(figure_, &FigurePicker::changed, this, &SweepTab::showFigure);
    connect(view_, &SweepView::cellChosen, this, &SweepTab::chooseCell);
}

QWidget* SweepTab::createControls() {
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (const int index : {0, 1}) {
        auto* row = new ControlRow;
        row->addWidget(fields_.at(index));
        row->add(tr("Values"), counts_.at(index), "valueCount",
                 tr("How many evenly spaced values to try. Each plays all the seeds."));
        if (index == 0) {
            row->addStretch();
            row->addWidget(figure_);
        } else {
            row->add({}, removeSecond_, "removeField", tr("Sweeps the first field alone."));
            row->addStretch();
        }
        grid->addWidget(textLabel(index == 0 ? tr("Across") : tr("Up")), index, 0);
        grid->addLayout(row, index, 1);
    }
    return grid->parentWidget();
}

void SweepTab::prepare(const Path& number, const Figure& figure) {
    fields_[1]->setPath({});
    fields_[0]->setPath(number);
    figure_->setFigure(figure);
}

void SweepTab::refresh() {
    for (SweptFieldPicker* picker : fields_) {
        picker->refresh();
    }
    if (!hasResult()) {
        figure_->offer(document().rules(), strip().isFight());
    }
    followFields();
}

void SweepTab::followFields() {
    counts_[0]->setEnabled(!field(0).isEmpty());
    counts_[1]->setEnabled(!field(1).isEmpty());
    removeSecond_->setVisible(!field(1).isEmpty());
    followInputs();
}

QStringList SweepTab::inputs() const {
    return {field(0).inputs(), counts_[0]->text(), field(1).inputs(), counts_[1]->text()};
}

BalanceTab::Work SweepTab::createWork() {
    std::vector<SweepAxis> axes;
    for (int index = 0; index < (field(1).isEmpty() ? 1 : 2); ++index) {
        const std::optional<SweptFieldRange> chosen = rangeIn(field(index));
        if (!chosen) {
            return {};
        }
        axes.push_back(evenAxis(chosen->sweptField, chosen->range, counts_.at(index)->value()));
    }
    if (axes.size() == 2 && axes[0].sweptField.path == axes[1].sweptField.path) {
        refuse(tr("The two fields must differ."));
        return {};
    }
    noteInputs();
    return [this, axes](const Job& job) { return play(job, axes); };
}

BalanceTab::Finish SweepTab::play(const Job& job, const std::vector<SweepAxis>& axes) {
    const Result<StartOptions> found = job.optionsOn(job.rules);
    if (!found) {
        return stoppedBy(found.problem());
    }
    const StartOptions& options = *found;
    const std::size_t rows = axes.size() > 1 ? axes[0].values.size() : 1;
    std::optional<Sweep> swept = sweep(
        *job.rules, options, axes, job.scenario.seeds, job.lab(rows), [&](const Sweep& soFar) {
            job.showNowAndThen([&]() -> Finish {
                return
                    [this, options, part = std::make_shared<Sweep>(soFar)] { take(part, options); };
            });
        });
    if (!swept) {
        return {};
    }
    if (std::ranges::all_of(swept->cells, [](const SweepCell& cell) { return !cell.report; })) {
        return stoppedBy(swept->cells.front().report.problem());
    }
    return [this, options, result = std::make_shared<Sweep>(*std::move(swept))] {
        take(result, options);
    };
}

void SweepTab::take(std::shared_ptr<const Sweep> sweep, const StartOptions& options) {
    sweep_ = std::move(sweep);
    chosenCell_ = hasResult() ? chosenCell_ : std::nullopt;
    figure_->offer(playedRules(), playedScenario().isFight());
    presentWith(options, sweep_->stalledRuns());
    showFigure();
}

void SweepTab::showFigure() {
    if (hasResult()) {
        view_->showFigure(*sweep_, figure_->figure(), playedRules()->project);
        if (chosenCell_) {
            chooseCell(*chosenCell_);
        }
    }
}

void SweepTab::chooseCell(int index) {
    const Ruleset& rules = *playedRules();
    const SweepCell& cell = sweep_->cells[index];
    chosenCell_ = index;
    view_->markCell(index);
    seedPanel().showSeeds(figure_->figure(), cell.report->summary(figure_->figure()),
                          startOn(sweep_->projectOf(rules.project, cell)),
                          cellName(*sweep_, cell, rules.project));
}

void SweepTab::showStale(bool isStale) {
    setFaded(view_, isStale);
}

QList<QWidget*> SweepTab::pictured() const {
    return {view_};
}

std::string SweepTab::csv() const {
    return sweepCsv(*sweep_, {figure_->figure()});
}

std::string SweepTab::json() const {
    return sweepJson(playedSetting(), *sweep_, {figure_->figure()});
}

} // namespace frostline
