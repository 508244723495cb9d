#include "editor/screens/balance/goals_tab.h"

#include "core/content/references.h"
#include "editor/document/document.h"
#include "editor/exchange/reports/report_format.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/figure_picker.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/common/control_row.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/study_text.h"
#include "widgets/icons.h"
#include "widgets/menu_offer.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace frostline {

namespace {

Goal goalFor(const Scenario& scenario, const Figure& figure) {
    Goal goal;
    goal.figure = figure.key();
    goal.bot = scenario.bot.kind;
    goal.skill = scenario.bot.skill;
    for (const GameSystem system : scenario.bot.ignoredSystems()) {
        goal.ignore = *enumFromKey<Ignored>(keyOf(system));
    }
    goal.depth = scenario.depth;
    goal.enemy = scenario.opponent;
    goal.typical = scenario.isFight();
    return goal;
}

} // namespace

GoalsTab::GoalsTab(Document& document, const ScenarioStrip& strip)
    : StudyTab(document, strip,
               tr("A goal is a band in which a figure should lie. Press Run to check the project’s "
                  "goals. A new one takes its bot and start from the strip above.")),
      figure_(new FigurePicker), low_(narrowLine(6)), high_(narrowLine(6)),
      percentSign_(textLabel("%")) {
    auto* add = new QPushButton(appIcon("add"), tr("Add as a goal"));
    auto* edit = new QPushButton(appIcon("rename"), tr("Edit goals"));
    offerInMenu(add, tr("Add as a Goal"));
    offerInMenu(edit, tr("Edit the Goals"));
    auto* row = new ControlRow(new QWidget);
    row->addWidget(figure_);
    row->add(tr("At least"), low_, "goalLow", tr("Left empty, the band has no lower end."));
    row->add(tr("At most"), high_, "goalHigh", tr("Left empty, the band has no upper end."));
    row->addWidget(percentSign_);
    row->add({}, add, "addGoal",
             tr("Stores this band in the project, with the strip’s bot and start."));
    row->addStretch();
    row->add({}, edit, "editGoals", tr("Goes to the goals on the Rules screen."));
    row->addWidget(allSeeds());
    setParts(row->parentWidget(), table());

    const auto goToGoal = [this] { emit placeChosen(currentGoal()); };
    connect(figure_, &FigurePicker::changed, this, &GoalsTab::refresh);
    connect(add, &QPushButton::clicked, this, &GoalsTab::addGoal);
    for (QLineEdit* line : {low_, high_}) {
        connect(line, &QLineEdit::returnPressed, this, &GoalsTab::addGoal);
    }
    connect(edit, &QPushButton::clicked, this, goToGoal);
    connect(table(), &StudyTable::itemActivated, this, goToGoal);
}

void GoalsTab::refresh() {
    figure_->offer(document().rules(), strip().isFight());
    percentSign_->setVisible(figure_->figure().scale() == Scale::Share);
    followInputs();
}

Path GoalsTab::currentGoal() const {
    const int line = hasResult() ? table()->currentLine() : -1;
    return line < 0 ? Path{"goals"}
                    : nearestPlace(document().project(),
                                   goalResultsIn(study())[line].row->paths.front());
}

void GoalsTab::addGoal() {
    const std::optional<Scenario> scenario = strip().scenario();
    if (!scenario) {
        run();
        return;
    }
    Goal goal = goalFor(*scenario, figure_->figure());
    bool isValid = true;
    for (const auto& [line, end] : {std::pair{low_, &goal.low}, {high_, &goal.high}}) {
        const std::optional<double> value = figure_->valueIn(line->text());
        isValid = isValid && (value ? *value < Goal::farthest : line->text().isEmpty());
        *end = value && isValid ? Decimal::fromDouble(*value) : *end;
    }
    if (!isValid || goal.low > goal.high || bandOf(goal) == Band()) {
        refuse(tr("A goal needs a number for one end or both, the lower first. A share is typed as "
                  "a percentage."));
    } else if (scenario->bot.ignoredSystems().size() > 1) {
        refuse(tr("A goal’s bot can ignore only one system."));
    } else {
        Project project = document().project();
        const Path place{"goals", unusedId(project, {"goals"},
                                           toQt(goal.figure).replace('.', '_').toStdString())};
        project.goals.edit(place.back()) = goal;
        document().apply({tr("Add a Goal"), place, place.parent(), place}, project);
        run();
    }
}

bool GoalsTab::hasSameInputs() const {
    return haveSameGoals(playedRules()->project, document().project());
}

BalanceTab::Work GoalsTab::createWork() {
    if (document().project().goals.empty()) {
        refuse(tr("The project has no goals yet."));
        return {};
    }
    return [this, all = allSeeds()->isChecked()](const Job& job) {
        return play(job, goalStudy(job.rules, {}, [&] { return job.progress.goesOn(); }), all);
    };
}

QString GoalsTab::showStudy() {
    const std::vector<GoalResult> results = goalResultsIn(study());
    showGoals(*table(), study(), playedRules()->project);
    return tr("Goals met: %1 of %2, each with its own bot and start, on seeds %3.")
               .arg(std::ranges::count_if(results, &GoalResult::isMet))
               .arg(results.size())
               .arg(toQt(rangeText(playedScenario().seeds))) +
           ' ' + stallSentence(study().stalledRuns());
}

void GoalsTab::showCurrent() {
    if (const int line = table()->currentLine(); line >= 0) {
        const StudyRow& row = *goalResultsIn(study())[line].row;
        const Project& project = playedRules()->project;
        seedPanel().showRow(row, goalPlayText(*project.goals.find(row.id), project));
    }
}

Setting GoalsTab::playedSetting() const {
    return settingOfGoals(*playedRules(), playedScenario().seeds);
}

} // namespace frostline
