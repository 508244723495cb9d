#include "editor/window/goal_watch.h"

#include "core/content/differences.h"
#include "editor/document/document.h"
#include "editor/jobs/threaded_lab.h"
#include "editor/text/study_text.h"

#include <QSettings>

#include <bit>

namespace frostline {

namespace {

constexpr auto checkingSetting = "checksGoals";
constexpr std::chrono::seconds pauseBeforeGoals(2);
constexpr SeedRange goalSeeds{{1}, {1000}};
constexpr ProblemKind goalMissed{"goal_missed", "%1", Severity::Warning};

/// Until the check has ended, only what more seeds cannot mend.
Problems missesIn(const Study& study, const Project& project, bool isFinal) {
    Problems misses;
    for (const GoalResult& result : goalResultsIn(study)) {
        // A goal that cannot be played has an error of its own in the list, or else the design has.
        const bool isSaidElsewhere = result.row->problem && !result.row->problem->path.empty();
        if (!result.isMet() && !isSaidElsewhere && (isFinal || result.isCertain)) {
            misses.push_back({goalMissed,
                              result.row->paths.front(),
                              {missedGoalSentence(result, project).toStdString()}});
        }
    }
    return misses;
}

} // namespace

GoalWatch::GoalWatch(const Document& document)
    : document_(document), toggle_(tr("Check Goals in the Background")) {
    toggle_.setCheckable(true);
    toggle_.setChecked(QSettings().value(checkingSetting, true).toBool());
    pause_.setSingleShot(true);
    pause_.setInterval(pauseBeforeGoals);
    connect(&pause_, &QTimer::timeout, this, &GoalWatch::start);
    connect(&document, &Document::changed, this, &GoalWatch::restart);
    connect(&document, &Document::replaced, this, [this] {
        misses_.clear();
        rules_.reset();
    });
    connect(&toggle_, &QAction::toggled, this, [this](bool isOn) {
        QSettings().setValue(checkingSetting, isOn);
        misses_.clear();
        rules_.reset();
        restart();
        emit problemsChanged();
    });
    restart();
}

Problems GoalWatch::problems() const {
    Problems all = goalProblems(*document_.rules());
    std::ranges::copy_if(misses_, std::back_inserter(all), [this](const Problem& miss) {
        return static_cast<bool>(document_.node(miss.path));
    });
    return all;
}

void GoalWatch::restart() {
    const Project& now = document_.project();
    if (rules_ && playAlike(Node(rules_->project), Node(now)) &&
        haveSameGoals(rules_->project, now)) {
        return;
    }
    rules_ = document_.rules();
    task_.cancel();
    pause_.stop();
    if (toggle_.isChecked() && !now.goals.empty()) {
        pause_.start();
    }
}

void GoalWatch::start() {
    task_.start([this, rules = rules_](const BackgroundTask::Progress& progress) {
        const auto showing = [&](const Study& study, bool isFinal) -> BackgroundTask::Finish {
            return [this, misses = missesIn(study, rules->project, isFinal)] {
                misses_ = misses;
                emit problemsChanged();
            };
        };
        const Lab lab = threadedLab({}, std::max(QThread::idealThreadCount() - 1, 1),
                                    [&](std::uint64_t) { return progress.goesOn(); });
        Study study = goalStudy(rules, {}, [&] { return progress.goesOn(); });
        const bool isDone = playStudy(study, goalSeeds, lab, [&](const Study& soFar) {
            const auto played = static_cast<std::uint64_t>(
                std::ranges::max(soFar.rows, {}, &StudyRow::seeds).seeds());
            if (played >= seedsBeforeSettling && std::has_single_bit(played)) {
                progress.showMeanwhile(showing(soFar, false));
            }
        });
        return isDone ? showing(study, true) : BackgroundTask::Finish();
    });
}

} // namespace frostline
