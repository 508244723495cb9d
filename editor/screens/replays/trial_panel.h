#pragma once

#include "core/lab/replays/expectations.h"
#include "core/replay/comparison.h"
#include "editor/screens/replays/loaded_replay.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Document;
class NoteLabel;
class Playhead;
class TaskBar;
struct ProjectDiff;

/// Tries the open replay on the open project, and shows where the two part. It can also put the
/// run as it now goes in the playhead, in place of the recording.
class TrialPanel : public QWidget {
    Q_OBJECT

public:
    TrialPanel(const Document& document, Playhead& playhead);

    /// Forgets the last trial. The caller puts the replay in the playhead.
    void setRecording(LoadedReplay::Pointer recording);
    /// Does the last trial again if the project has changed since.
    void followProject();

    QList<QAction*> commands() const { return {try_, watch_, jump_, blame_}; }
    void start();
    const LoadedReplay::Pointer& recording() const { return recording_; }
    /// The positions of the differences found, in rising order.
    const std::vector<int>& differences() const { return differences_; }

signals:
    /// The user has asked for something that the panel answers.
    void wanted();
    void differencesChanged();

private:
    /// A heading with a button that goes to its position.
    struct Finding {
        QWidget* row = nullptr;
        QLabel* heading = nullptr;
        int position = 0;
    };

    void setUpFields();
    void setUpFinding(Finding& finding, const QString& name);
    void clear(const QString& sentence);
    void showExpectations(const ExpectationCheck& check);
    void blame();
    void showCulprits(const Result<std::vector<Path>>& culprits, const ProjectDiff& diff);
    void showComparison(const Result<Comparison>& comparison);
    void showState(const StateDifference& difference);
    void showEvents(const Comparison& comparison);
    void showRun(const LoadedReplay::Pointer& run);
    void jumpToNextDifference();

    const Document& document_;
    Playhead& playhead_;
    LoadedReplay::Pointer recording_;
    /// What the last trial ran on; null if there has been none.
    std::shared_ptr<const Ruleset> tried_;
    std::vector<int> differences_;
    QAction* try_;
    QAction* watch_;
    QAction* jump_;
    QAction* blame_;
    TaskBar* task_;
    NoteLabel* expectations_;
    NoteLabel* verdict_;
    QToolButton* blameButton_;
    NoteLabel* culprits_;
    Finding state_;
    QTreeWidget* fields_;
    Finding events_;
    NoteLabel* sentences_;
};

} // namespace frostline
