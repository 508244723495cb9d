#pragma once

#include "editor/screens/replays/playhead.h"
#include "widgets/qt_fwd.h"

#include <QSplitter>

namespace frostline {

class ConditionPanel;
class Document;
class NotesPanel;
class ReviewPanel;
class StageView;
class Timeline;
class TransportBar;
class TrialPanel;

/// An open replay: the stage with the timeline under it, and beside them the events, the state,
/// the notes, the trial on the open project, the review and conditions.
class ReplayViewer : public QSplitter {
    Q_OBJECT

public:
    explicit ReplayViewer(const Document& document);
    ~ReplayViewer() override;

    /// At its last note. Without one, a bot's run opens at its end and any other at its start.
    void open(const LoadedReplay::Pointer& replay);
    /// At this position, with the panel in view left as it is.
    void openAt(const LoadedReplay::Pointer& replay, int position);
    void tryOnProject();
    const ConditionPanel* conditions() const { return conditions_; }
    /// As `TrialPanel::followProject`.
    void followProject();
    /// What was opened. The playhead has another while the run is watched on the open project.
    const LoadedReplay::Pointer& recording() const;

    const Playhead& playhead() const { return playhead_; }
    /// They are enabled only while the viewer is in view.
    QList<QAction*> commands() const;
    void fillMenu(QMenu* menu) const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* createStagePane();
    void addPanel(QWidget* panel, const QString& title, const QString& actionText);
    void showTimeline();
    void showMarks();
    void showHighlights();

    Playhead playhead_;
    StageView* view_;
    Timeline* timeline_;
    TransportBar* transport_;
    QTabWidget* panels_;
    NotesPanel* notes_;
    TrialPanel* trial_;
    ReviewPanel* review_;
    ConditionPanel* conditions_;
    QActionGroup* commands_;
    QList<QAction*> panelActions_;
};

} // namespace frostline
