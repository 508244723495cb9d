#pragma once

#include "editor/window/floor_watch.h"
#include "editor/window/goal_watch.h"
#include "widgets/qt_fwd.h"

#include <QDialog>
#include <QDockWidget>
#include <QTreeWidget>

namespace frostline {

/// Problems, one a row, with their places.
class ProblemList : public QTreeWidget {
    Q_OBJECT

public:
    ProblemList();

    /// From now on a row offers its quick fix, if it has one.
    void offerFixes();
    void setProblems(const Project& project, const Problems& problems);
    Path currentPlace() const;
    /// Null without any.
    const Problem* currentProblem() const;

signals:
    /// A row has been clicked, or Enter pressed on it.
    void placeChosen(const frostline::Path& place);

    /// Its fix has been clicked.
    void fixChosen();

private:
    Problems problems_;
};

/// The document's problems as they stand, its missed goals, and the floors of the tool bar's seed
/// that cannot be generated. With none it is only its title.
class ProblemsDock : public QDockWidget {
    Q_OBJECT

public:
    explicit ProblemsDock(const EditorContext& context);

    ProblemList* list() const { return list_; }
    /// Applies the quick fix of the chosen problem.
    QAction* fixAction() const { return fix_; }
    QAction* goalsAction() { return goals_.toggle(); }

private:
    void refresh();
    void fitTo(int rows);
    void offerFix();
    void applyFix();

    Document& document_;
    FloorWatch floors_;
    GoalWatch goals_;
    ProblemList* list_;
    QLabel* mark_;
    QLabel* count_;
    QAction* fix_;
};

/// Says why a run cannot start. Accepting it asks to see `place()`.
class StartProblemsDialog : public QDialog {
    Q_OBJECT

public:
    StartProblemsDialog(const Project& project, const Problems& problems, QWidget* parent);

    Path place() const { return list_->currentPlace(); }

private:
    ProblemList* list_;
};

} // namespace frostline
