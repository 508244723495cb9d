#pragma once

#include "editor/screens/levels/level_canvas.h"
#include "widgets/qt_fwd.h"

#include <QTimer>

namespace frostline {

/// Two lines under the canvas: what is wrong, with its quick fix, and the facts of the level and of
/// the cursor's cell. Its height never changes.
class LevelStatus : public QWidget {
    Q_OBJECT

public:
    LevelStatus(LevelDraft& draft, LevelCanvas& canvas);

    /// Applies the quick fix of the problem that is shown.
    QAction* fixAction() const { return fix_; }
    /// Brings it up to date at once, rather than when events are next handled.
    void refresh();

private:
    void showProblem();
    void applyFix();
    QString cellFacts() const;
    QString levelFacts() const;

    LevelDraft& draft_;
    LevelCanvas& canvas_;
    QLabel* icon_;
    QLabel* message_;
    QLabel* cell_;
    QLabel* facts_;
    QAction* fix_;
    QToolButton* fixButton_;
    QTimer soon_;
    /// The faulty cell that was last pointed at, so that its fix stays on the way to the button.
    std::optional<Point> faultyCell_;
    std::optional<Problem> problem_;
    QString refusal_;
};

} // namespace frostline
