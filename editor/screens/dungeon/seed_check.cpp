#include "editor/screens/dungeon/seed_check.h"

#include "editor/forms/controls.h"
#include "editor/jobs/seed_batches.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/dungeon/failure_list.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QToolButton>

namespace frostline {
namespace {

/// A check can be cancelled between batches.
constexpr std::uint64_t floorsInABatch = 100;

FloorSurvey surveySeeds(const Ruleset& rules, const std::vector<int>& depths,
                        const BackgroundTask::Progress& progress) {
    FloorSurvey all;
    runSeedBatches(
        {{1}, {SeedCheck::seedCount}},
        {.seedsPerBatch = std::max<std::uint64_t>(floorsInABatch / depths.size(), 1),
         .progress = progress.through(SeedCheck::seedCount)},
        [&](SeedRange seeds) { return surveyFloors(rules, seeds, depths); },
        [&](const FloorSurvey& later) { all.append(later); });
    return all;
}

} // namespace

SeedCheck::SeedCheck()
    : start_(new QAction(appIcon("check"), tr("&Check %L1 Seeds").arg(seedCount), this)),
      task_(new TaskBar(Priority::Long)), summary_(sentenceLabel("checkSummary")),
      list_(new FailureList(4)) {
    start_->setIconText(tr("Check %L1 seeds").arg(seedCount));
    start_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    start_->setToolTip(tr("Generates every depth for seeds 1 to %L1, and checks that each floor "
                          "can be walked from end to end.")
                           .arg(seedCount));
    start_->setEnabled(false);
    QToolButton* button = captionedButton(start_);
    button->setObjectName("checkSeeds");

    layOutColumn(this, {newRow({button, {task_, 1}, {summary_, 1}}), list_}, {noMargins});

    connect(start_, &QAction::triggered, this, &SeedCheck::start);
    connect(task_, &TaskBar::cancelled, this, [this] { reset(tr("The check was cancelled.")); });
    connect(list_, &FailureList::failureChosen, this, &SeedCheck::failureChosen);
}

void SeedCheck::setRules(std::shared_ptr<const Ruleset> rules) {
    if (rules == rules_) {
        return;
    }
    rules_ = std::move(rules);
    const bool hadCheck = task_->isBusy() || !summary_->text().isEmpty();
    reset(hadCheck ? tr("The design has changed since the last check.") : QString());
}

void SeedCheck::reset(const QString& sentence) {
    task_->cancel();
    start_->setEnabled(true);
    summary_->setText(sentence);
    summary_->show();
    list_->setFailures({});
}

void SeedCheck::start() {
    commitPendingEdit(window());
    const std::vector<int> depths = validDepths(*rules_);
    reset(depths.empty() ? tr("No depth can be generated until its errors are mended.")
                         : QString());
    if (depths.empty()) {
        return;
    }
    start_->setEnabled(false);
    summary_->hide();
    task_->start("%p%", [this, rules = rules_, depths](const BackgroundTask::Progress& progress) {
        return [this, survey = surveySeeds(*rules, depths, progress)] {
            reset(summaryOf(survey));
            list_->setFailures(survey.failures);
        };
    });
}

QString SeedCheck::summaryOf(const FloorSurvey& survey) const {
    QStringList sentences;
    if (survey.failed == 0) {
        sentences << tr("All %L1 floors are connected.").arg(survey.floors);
    } else {
        sentences << tr("%L1 of %L2 floors failed.").arg(survey.failed).arg(survey.floors);
    }
    if (survey.failed > survey.failures.size()) {
        sentences << tr("The first %1 are listed.").arg(survey.failures.size());
    }
    if (std::ssize(validDepths(*rules_)) < rules_->lastDepth()) {
        sentences << tr("Depths with errors were left out.");
    }
    return sentences.join(' ');
}

} // namespace frostline
