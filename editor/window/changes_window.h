#pragma once

#include "core/diff/project_diff.h"
#include "editor/document/document.h"
#include "editor/jobs/background_task.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

class ChangeList;
class NoteLabel;

/// Lists how the project differs from its saved file or from a git revision, and takes changes
/// back. It stays open beside the editor, and follows it.
class ChangesWindow : public QDialog {
    Q_OBJECT

public:
    ChangesWindow(Document& document, QWidget* window);

signals:
    void placeChosen(const frostline::Path& place);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buttonRow();
    void listRevisions();
    void chooseRevision();
    void compare();
    void showComparison(const Result<ProjectDiff>& diff);
    void enableButtons();
    void goToCurrent();
    void revertCurrent();

    Document& document_;
    /// What is compared with; empty for the saved file.
    QString revision_;
    BackgroundTask listing_{Priority::Preview};
    BackgroundTask comparing_{Priority::Preview};
    QComboBox* revisions_;
    ChangeList* list_;
    NoteLabel* status_;
    QPushButton* goTo_;
    QPushButton* revert_;
    QPushButton* revertAll_;
};

} // namespace frostline
