#include "editor/screens/replays/replay_saver.h"

#include "core/content/project_writer.h"
#include "core/lab/replays/smallest.h"
#include "editor/files/run_file.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/replays/condition_panel.h"
#include "editor/screens/replays/replay_viewer.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QAction>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>

namespace frostline {
namespace {

qsizetype projectPercent(const Replay& part, const Replay& whole) {
    return 100 * std::ssize(writeProject(part.start.rules().project)) /
           std::ssize(writeProject(whole.start.rules().project));
}

} // namespace

ReplaySaver::ReplaySaver(ReplayViewer& viewer)
    : QObject(&viewer), viewer_(viewer), task_(new TaskBar(Priority::Preview)),
      copy_(keyedAction(this, "save", tr("Save a Copy of the Replay…"), Qt::CTRL | Qt::Key_E)),
      battle_(
          keyedAction(this, "fight", tr("Save This Battle…"), Qt::CTRL | Qt::SHIFT | Qt::Key_B)),
      part_(keyedAction(this, {}, tr("Save a Part…"), Qt::CTRL | Qt::SHIFT | Qt::Key_X)) {
    connect(copy_, &QAction::triggered, this, [this] {
        saveAs(tr("Save a Copy of the Replay"), {}, [](const Replay& replay) { return replay; });
    });
    connect(battle_, &QAction::triggered, this,
            [this] { savePart(tr("Save This Battle"), *battleOnShow()); });
    connect(part_, &QAction::triggered, this, &ReplaySaver::askForPart);
    connect(viewer.conditions(), &ConditionPanel::shrinkRequested, this,
            [this](const std::string& condition) {
                saveAs(tr("Shrink the Replay"), "-small", [condition](const Replay& replay) {
                    return shrinkReplay(replay, condition);
                });
            });
    connect(viewer.conditions(), &ConditionPanel::expectationEdited, this,
            &ReplaySaver::editExpectation);
}

void ReplaySaver::enableCommands(bool isViewing) {
    copy_->setEnabled(isViewing);
    battle_->setEnabled(isViewing && battleOnShow());
    part_->setEnabled(isViewing);
}

void ReplaySaver::setFile(const QString& path, bool isWhole) {
    path_ = path;
    isWhole_ = isWhole;
}

QString ReplaySaver::askForPath(const QString& title, const QString& nameEnd) {
    const QString seed = toQt(viewer_.playhead().playback().replay().seed.toString());
    const QString path =
        askForFileToSave(&viewer_, title, tr("Frostline replays (*%1)").arg(runSuffix),
                         "seed-" + seed + nameEnd + runSuffix, runSuffix);
    if (!path.isEmpty() && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(path_)) {
        emit noticed(tr("Nothing was saved. Choose another file than the open one, so that none of "
                        "it is lost."),
                     TextRole::Error);
        return {};
    }
    return path;
}

std::optional<PositionRange> ReplaySaver::battleOnShow() const {
    std::optional<PositionRange> found;
    const int position = viewer_.playhead().position();
    for (const Playback::Chapter& battle : viewer_.playhead().playback().battles()) {
        if (battle.first <= position && position <= battle.last) {
            found = {battle.first, battle.last};
        }
    }
    return found;
}

void ReplaySaver::askForPart() {
    const Playhead& playhead = viewer_.playhead();
    const int length = playhead.playback().length();
    QDialog dialog(&viewer_);
    dialog.setWindowTitle(tr("Save a Part"));
    auto* from = new WholeNumberBox(0, std::max(length - 1, 0));
    auto* to = new WholeNumberBox(0, length);
    connect(from, &QSpinBox::valueChanged, to, &QSpinBox::setMinimum);
    from->setValue(playhead.position());
    to->setValue(length);
    auto* buttons = closingButtons(&dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(tr("&Start from the state after command"), from);
    form->addRow(tr("&End after command"), to);
    form->addRow(buttons);
    if (dialog.exec() == QDialog::Accepted) {
        savePart(dialog.windowTitle(), {from->value(), to->value()});
    }
}

void ReplaySaver::savePart(const QString& title, PositionRange part) {
    saveAs(title, QString("-%1-to-%2").arg(part.first).arg(part.last),
           [part](const Replay& replay) { return cutReplay(replay, part.first, part.last); });
}

void ReplaySaver::saveAs(const QString& title, const QString& nameEnd,
                         const std::function<Result<Replay>(const Replay&)>& make) {
    if (task_->isBusy()) {
        emit noticed(tr("Another replay is still being saved. Wait for it, or cancel it."),
                     TextRole::Error);
        return;
    }
    const QString path = askForPath(title, nameEnd);
    if (path.isEmpty()) {
        return;
    }
    task_->start(tr("Saving…"), [this, path, make, shown = viewer_.playhead().replay()](
                                    const BackgroundTask::Progress&) {
        return [this, path, shown, made = make(shown->playback().replay())] {
            if (const Replay& whole = shown->playback().replay(); write(path, made)) {
                emit noticed(tr("Saved %1, with %2 of the %3 commands and %4% of the project.")
                                 .arg(QFileInfo(path).fileName(), QString::number(made->length()),
                                      QString::number(whole.length()),
                                      QString::number(projectPercent(*made, whole))),
                             TextRole::Muted);
            }
        };
    });
}

bool ReplaySaver::write(const QString& path, const Result<Replay>& replay) {
    const std::optional<Problem> problem = replay ? saveReplay(path, *replay) : replay.problem();
    if (problem) {
        emit noticed(tr("The replay was not saved. %1").arg(problemLine(*problem)),
                     TextRole::Error);
    }
    return !problem;
}

/// The user's own runs may still be being written, and are pruned in time, so those get a copy.
void ReplaySaver::editExpectation(const ReplayExpectation& expectation, bool isWanted) {
    const bool isKept =
        !path_.isEmpty() && isWhole_ && QFileInfo(path_).absolutePath() != recentRunsFolder();
    const QString path =
        isKept ? path_ : askForPath(tr("Save the Replay with Its Expectations"), {});
    // The file may have changed since it was opened.
    Result<Replay> replay =
        isKept ? loadWholeReplay(path) : viewer_.recording()->playback().replay();
    if (replay) {
        std::erase(replay->expectations, expectation);
        replay->expectations.insert(replay->expectations.end(), isWanted ? 1 : 0, expectation);
    }
    if (replay && replay->expectations.size() > mostExpectations) {
        emit noticed(tr("A replay can have at most %1 expectations.").arg(mostExpectations),
                     TextRole::Error);
    } else if (!path.isEmpty() && write(path, replay)) {
        emit fileChanged(path);
    }
}

} // namespace frostline
