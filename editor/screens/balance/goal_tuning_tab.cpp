#include "editor/screens/balance/goal_tuning_tab.h"

#include "editor/document/document.h"
#include "editor/document/whole_project.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_format.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/balance/study_tab.h"
#include "editor/screens/balance/swept_field_dialog.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/study_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace frostline {

namespace {

constexpr int fieldColumns = 2;
constexpr int mostFieldRows = 3;
constexpr int mostChangeRows = 5;
/// For the progress bar: how often a search goes through the seeds cannot be known before it ends.
constexpr int usualPasses = 12;

} // namespace

GoalTuningTab::GoalTuningTab(Document& document, const ScenarioStrip& strip)
    : SweptFieldTab(document, strip,
                    tr("Choose the fields that may change, or groups such as enemies[*].hp*, and "
                       "press Run. The search finds the least change that meets all of the "
                       "project’s goals. The project changes only when you apply it.")),
      fieldGrid_(new QGridLayout(new QWidget)), fieldScroll_(scrolling(fieldGrid_->parentWidget())),
      verdict_(sentenceLabel("goalTuningVerdict")),
      apply_(new QPushButton(appIcon("check"), tr("Apply"))), changes_(new StudyTable),
      goals_(new StudyTable) {
    fieldGrid_->setContentsMargins({});
    fieldGrid_->setVerticalSpacing(4);
    fieldGrid_->setColumnStretch(fieldColumns, 1);
    apply_->setObjectName("applyGoalTuning");
    offerInMenu(apply_, tr("Apply the Tuned Values"));
    changes_->setSelectionMode(QAbstractItemView::NoSelection);
    addPicker();
    setParts(fieldScroll_,
             layOutColumn(new QWidget, {newRow({{verdict_, 1}, apply_}), changes_, {goals_, 1}},
                          {noMargins})
                 ->parentWidget());
    connect(apply_, &QPushButton::clicked, this, &GoalTuningTab::apply);
    connect(goals_, &StudyTable::lineChosen, this, &GoalTuningTab::showCurrentGoal);
}

void GoalTuningTab::addPicker() {
    auto* picker = new SweptFieldPicker(document(), SweptFieldPicker::Reach::WholeRange);
    auto* remove = new QToolButton;
    remove->setIcon(appIcon("remove"));
    remove->setText(tr("Remove"));
    remove->setToolTip(tr("Leaves this field as it is."));
    remove->setAutoRaise(true);
    remove->setEnabled(false);
    offerInMenu(remove, tr("Remove Field %1").arg(fields_.size() + 1));
    picker->layout()->addWidget(remove);
    const auto place = static_cast<int>(fields_.size());
    fieldGrid_->addWidget(picker, place / fieldColumns, place % fieldColumns);
    fields_ << picker;
    picker->ensurePolished();
    fieldScroll_->setFixedHeight(std::min(place / fieldColumns + 1, mostFieldRows) *
                                 (picker->sizeHint().height() + 4));
    connect(remove, &QToolButton::clicked, this, [picker] { picker->setPath({}); });
    connect(picker, &SweptFieldPicker::changed, this, [this, picker, remove] {
        remove->setEnabled(!picker->isEmpty());
        followFields();
    });
    connect(picker, &SweptFieldPicker::confirmed, this, &GoalTuningTab::run);
}

void GoalTuningTab::followFields() {
    if (!fields_.back()->isEmpty()) {
        addPicker();
    }
    followInputs();
}

void GoalTuningTab::refresh() {
    std::ranges::for_each(fields_, &SweptFieldPicker::refresh);
    followInputs();
}

QStringList GoalTuningTab::inputs() const {
    QStringList all;
    std::ranges::transform(fields_, std::back_inserter(all), &SweptFieldPicker::inputs);
    return all;
}

bool GoalTuningTab::hasSameInputs() const {
    return SweptFieldTab::hasSameInputs() &&
           haveSameGoals(playedRules()->project, document().project());
}

BalanceTab::Work GoalTuningTab::createWork() {
    std::vector<SweptFieldRange> chosen;
    for (const SweptFieldPicker* picker : std::as_const(fields_)) {
        if (!picker->isEmpty() || (picker == fields_.back() && chosen.empty())) {
            const std::optional<SweptFieldRange> range = rangeIn(*picker);
            if (!range) {
                return {};
            }
            chosen.push_back(*range);
        }
    }
    const Result<std::vector<SweptFieldRange>> tuned = fieldsToTune(document().project(), chosen);
    Problems faults = tuned ? goalProblems(*document().rules()) : Problems{tuned.problem()};
    std::erase_if(faults, [](const Problem& fault) { return !fault.isError(); });
    if (!faults.empty() || document().project().goals.empty()) {
        faults.empty() ? refuse(tr("The project has no goals yet. Add some on the Goals tab."))
                       : refuse(problemLine(faults.front()), faults.front().path);
        return {};
    }
    noteInputs();
    return [this, fields = *tuned](const Job& job) {
        const auto showing = [this](const GoalTuning& tuning) -> Finish {
            return [this, tuning] { take(tuning); };
        };
        const std::optional<GoalTuning> tuning = tuneToGoals(
            job.rules, fields, {}, job.scenario.seeds, job.lab(usualPasses),
            [&](const GoalTuning& soFar) { job.progress.showMeanwhile(showing(soFar)); });
        return tuning ? showing(*tuning) : Finish();
    };
}

void GoalTuningTab::take(const GoalTuning& tuning) {
    tuning_ = tuning;
    const Project& project = playedRules()->project;
    std::vector<StudyLine> lines;
    for (std::size_t index = 0; index < tuning.fields.size(); ++index) {
        if (const SweptField& field = tuning.fields[index].sweptField; tuning.changes(index)) {
            lines.push_back({toQt(field.path.toString()),
                             {sweptFieldName(project, field), toQt(field.text(field.current)),
                              toQt(field.text(tuning.values[index]))}});
        }
    }
    changes_->showLines(
        {tr("Fields that change: %1 of %2").arg(lines.size()).arg(tuning.fields.size()),
         tr("Before"), tr("After")},
        lines);
    changes_->setFixedHeight(changes_->header()->sizeHint().height() + 4 +
                             std::min(static_cast<int>(lines.size()), mostChangeRows) *
                                 std::max(changes_->sizeHintForRow(0), 0));
    showGoals(*goals_, tuning.goals, project);

    const bool isReached = tuning.verdict == GoalTuningVerdict::Reached;
    verdict_->setText(
        tuning.verdict
            ? goalTuningSentence(tuning, project)
            : tr("This is the best design so far. There is no verdict until the search ends."));
    setTextRole(verdict_, !tuning.verdict ? TextRole::Muted
                          : isReached     ? TextRole::Heading
                                          : TextRole::Warning);
    apply_->setText(isReached || !tuning.verdict ? tr("Apply") : tr("Apply anyway"));
    const QString seeds = toQt(rangeText(tuning.seeds));
    present((tuning.verdict ? tr("Designs tried: %L1. The goals’ figures are from fresh seeds, %2.")
                                  .arg(tuning.designsTried)
                                  .arg(seeds)
                            : tr("The search plays seeds %1.").arg(seeds)) +
            ' ' + stallSentence(tuning.goals.stalledRuns()));
    showCurrentGoal();
}

void GoalTuningTab::showCurrentGoal() {
    if (const int line = goals_->currentLine(); line >= 0) {
        seedPanel().showRow(*goalResultsIn(tuning_.goals)[line].row, tr("With the tuned values"));
    }
}

void GoalTuningTab::apply() {
    replaceProject(document(), tr("Tune to the Goals"), tuning_.appliedTo(document().project()));
    explainStaleness(tr("Applied, as one undo step. The search was made before that edit."));
}

void GoalTuningTab::showStale(bool isStale) {
    for (QWidget* part : pictured()) {
        setFaded(part, isStale);
    }
    apply_->setEnabled(hasResult() && !isStale && tuning_.verdict &&
                       changes_->topLevelItemCount() > 0);
}

QList<QWidget*> GoalTuningTab::pictured() const {
    return {verdict_, changes_, goals_};
}

std::string GoalTuningTab::csv() const {
    return goalTuningCsv(tuning_);
}

std::string GoalTuningTab::json() const {
    return goalTuningJson(settingOfGoals(*playedRules(), playedScenario().seeds), tuning_);
}

} // namespace frostline
