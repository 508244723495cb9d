#pragma once

#include "core/lab/replays/run_watch.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class ConditionLine;
class Document;
class NoteLabel;
class Playhead;
class TaskBar;

/// A condition on the replay on show, to seek by, to shrink the replay to, or to keep with it as an
/// expectation.
class ConditionPanel : public QWidget {
    Q_OBJECT

public:
    ConditionPanel(const Document& document, Playhead& playhead);

    QList<QAction*> commands() const { return {previous_, next_}; }
    /// Those through which the condition that was last sought holds.
    const std::vector<PositionRange>& stretches() const { return stretches_; }
    /// Of the recording, which is not what is on show while it is watched on the open project.
    void showExpectations(std::vector<ReplayExpectation> expectations);

signals:
    /// The user has asked for something that needs a condition.
    void wanted();
    void stretchesChanged();
    void shrinkRequested(const std::string& condition);
    void expectationEdited(const frostline::ReplayExpectation& expectation, bool isWanted);

private:
    QPushButton* createButton(const QString& text, const QString& menuText,
                              const std::function<void()>& slot);
    /// Says what is wrong with the text, if anything is.
    std::optional<SeedCondition> checkedCondition();
    void forgetStretches();
    void seek(bool isForward);
    void jump(bool isForward);
    void expect(Demand demand);

    Playhead& playhead_;
    ConditionLine* line_;
    QAction* previous_;
    QAction* next_;
    TaskBar* task_;
    NoteLabel* answer_;
    QListWidget* list_;
    QPushButton* remove_ = nullptr;
    bool isSought_ = false;
    std::vector<PositionRange> stretches_;
    std::vector<ReplayExpectation> expectations_;
};

} // namespace frostline
