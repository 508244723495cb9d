#include "editor/screens/balance/blame_tab.h"

#include "editor/document/document.h"
#include "editor/document/whole_project.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/figure_picker.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/seed_panel.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/balance_text.h"
#include "editor/text/change_text.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/study_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QCheckBox>
#include <QPushButton>

namespace frostline {

namespace {

/// "Enemies › Frost wisp › HP: 40 → 55"
QString changesText(const ProjectDiff& diff, const std::vector<Path>& paths) {
    constexpr int longestValue = 40;
    constexpr std::size_t mostNamed = 3;
    QStringList texts;
    for (const Path& path : std::span(paths).first(std::min(paths.size(), mostNamed))) {
        const auto change = std::ranges::find(diff.changes, path, &Change::path);
        if (change != diff.changes.end()) {
            const auto [place, before, after] = changeText(diff, *change);
            texts << BlameTab::tr("%1: %2 → %3")
                         .arg(place, before.left(longestValue), after.left(longestValue));
        }
    }
    return paths.size() > mostNamed ? BlameTab::tr("%2, and %L1 more")
                                          .arg(paths.size() - mostNamed)
                                          .arg(texts.join("; "))
                                    : texts.join("; ");
}

} // namespace

BlameTab::BlameTab(Document& document, const ScenarioStrip& strip)
    : StudyTab(document, strip,
               tr("Choose an earlier version and a figure, and press Run. Each change since then "
                  "is played by itself, to find those that moved the figure.")),
      baselines_(new BaselinePicker(document)), figure_(new FigurePicker),
      verdict_(sentenceLabel("blameVerdict", TextRole::Heading)),
      revert_(new QPushButton(appIcon("undo"), tr("Revert"))) {
    revert_->setObjectName("revertChange");
    revert_->setToolTip(tr("Takes back the change of the chosen row, as one undo step."));
    offerInMenu(revert_, tr("Revert the Chosen Change"));
    verdict_->setMinimumSize(1, 2 * fontMetrics().lineSpacing());
    auto* row = new ControlRow(new QWidget);
    row->addWidget(baselines_);
    row->addSpacing(8);
    row->addWidget(figure_);
    row->addStretch();
    row->addWidget(allSeeds());
    setParts(
        row->parentWidget(),
        layOutColumn(new QWidget, {newRow({{verdict_, 1}, revert_}), {table(), 1}}, {noMargins})
            ->parentWidget());

    connect(baselines_, &BaselinePicker::changed, this, &BlameTab::followInputs);
    connect(baselines_, &BaselinePicker::confirmed, this, &BlameTab::run);
    connect(figure_, &FigurePicker::changed, this, &BlameTab::followInputs);
    connect(revert_, &QPushButton::clicked, this, &BlameTab::revert);
    connect(table(), &StudyTable::itemActivated, this, [this] {
        emit placeChosen(
            nearestPlace(this->document().project(), lines_[table()->currentLine()].paths.front()));
    });
}

void BlameTab::refresh() {
    figure_->offer(document().rules(), strip().isFight());
    followInputs();
    if (hasResult()) {
        showCurrent();
    }
}

bool BlameTab::hasSameInputs() const {
    return figure_->figure() == playedFigure_ && baselines_->baseline().playsAs(playedBaseline_);
}

BalanceTab::Work BlameTab::createWork() {
    playedBaseline_ = baselines_->baseline();
    playedFigure_ = figure_->figure();
    return [this, baseline = playedBaseline_, figure = playedFigure_,
            all = allSeeds()->isChecked()](const Job& job) {
        return blame(job, baseline, figure, all);
    };
}

BalanceTab::Finish BlameTab::blame(const Job& job, const Baseline& baseline, const Figure& figure,
                                   bool playsAllSeeds) {
    const Result<std::shared_ptr<const Ruleset>> earlier = baseline.load();
    if (!earlier) {
        return stoppedBy(earlier.problem(), baseline.name());
    }
    const ProjectDiff diff = diffProjects((*earlier)->project, job.rules->project);
    const auto renamed = compile(diff.renamed);
    const Result<StartOptions> options = job.optionsOn(renamed);
    if (const Result<Start> before =
            options ? Start::prepare(renamed, *options) : options.problem();
        !before) {
        return stoppedBy(before.problem(), baseline.name());
    }
    return play(job, blameStudy(diff, *options, figure), playsAllSeeds, 2);
}

ProjectDiff BlameTab::diffTo(const Project& later) const {
    return diffProjects(study().rows.front().before->start.rules().project, later);
}

QString BlameTab::showStudy() {
    const Project& project = playedRules()->project;
    const Blame found = blameIn(study());
    const ProjectDiff diff = diffTo(project);
    const auto textOf = [&](const Finding& finding) {
        const QString difference = differenceText(finding.difference, playedFigure_.scale());
        return finding.difference && finding.verdict != Verdict::Identical ? difference
                                                                           : verdictText(finding);
    };
    lines_ = linesOf(found);
    std::vector<StudyLine> shown;
    for (const auto& [paths, effect, reverted] : lines_) {
        const QString name = changesText(diff, paths);
        shown.push_back({reverted ? toQt(paths.front().toString()) : QString(),
                         {reverted ? name : tr("Only together: %1").arg(name), textOf(effect),
                          reverted ? textOf(*reverted) : QString()},
                         effect.difference,
                         {},
                         isClear(effect.verdict) || (reverted && isClear(reverted->verdict))});
    }
    table()->showLines(
        {tr("Change (bold if it clearly matters)"), tr("Its effect alone"), tr("Reverting it now")},
        shown);
    verdict_->setText(blameSentences(found, project));
    return playedScenario().caption(*playedRules(), study().stalledRuns()) + ' ' +
           tr("“Before” is: %1.").arg(playedBaseline_.name());
}

void BlameTab::showCurrent() {
    const int line = table()->currentLine();
    revert_->setEnabled(line >= 0 && !revertible(diffTo(document().project())).empty());
    if (line >= 0) {
        seedPanel().showRow(*lines_[line].effect.row, lines_[line].reverted
                                                          ? tr("With this change alone")
                                                          : tr("With all changes"));
    }
}

std::vector<Path> BlameTab::revertible(const ProjectDiff& diff) const {
    std::vector<Path> paths = lines_[table()->currentLine()].paths;
    std::erase_if(paths, [&](const Path& path) {
        return std::ranges::count(diff.changes, path, &Change::path) == 0;
    });
    return paths;
}

void BlameTab::revert() {
    const ProjectDiff diff = diffTo(document().project());
    const std::vector<Path> paths = revertible(diff);
    const QString name = placeName(document().project(), paths.front());
    replaceProject(document(), tr("Revert %1").arg(name), withReverted(diff, paths));
    explainStaleness(tr("Reverted: %1. These figures are from before that.").arg(name));
}

void BlameTab::showStale(bool isStale) {
    StudyTab::showStale(isStale);
    verdict_->setEnabled(!isStale);
}

QList<QWidget*> BlameTab::pictured() const {
    return {verdict_, table()};
}

Setting BlameTab::playedSetting() const {
    return settingOfBlame(study(), playedScenario().bot, playedScenario().seeds);
}

} // namespace frostline
