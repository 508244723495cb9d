#pragma once

#include "editor/window/floor_watch.h"

#include <QDialog>
#include <QDockWidget>
#include <QTreeWidget>

class QLabel;

namespace frostline {

/// Problems, one a row, with their places.
class ProblemList : public QTreeWidget {
    Q_OBJECT

public:
    ProblemList();

    void setProblems(const Project& project, const Problems& problems);
    Path currentPlace() const;

signals:
    /// A row has been clicked, or Enter pressed on it.
    void placeChosen(const frostline::Path& place);

private:
    std::vector<Path> places_;
};

/// The document's problems as they stand, and the floors of the tool bar's seed that cannot be
/// generated. With none it is only its title.
class ProblemsDock : public QDockWidget {
    Q_OBJECT

public:
    explicit ProblemsDock(const EditorContext& context);

    ProblemList* list() const { return list_; }

private:
    void refresh();

    const Document& document_;
    FloorWatch floors_;
    ProblemList* list_;
    QLabel* mark_;
    QLabel* count_;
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
