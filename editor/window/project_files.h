#pragma once

#include "editor/document/document.h"
#include "editor/io/project_file.h"

class QMenu;

namespace frostline {

/// The projects that were last opened or saved, the latest first.
QStringList recentProjects();

/// The File menu: new, open, recent and save, with the questions and messages that go with them.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget* window, QMenu* menu);

    QList<QAction*> toolBarActions() const { return toolBarActions_; }

    /// Asks what to do with unsaved edits. False if the user would rather keep working.
    bool mayDiscard();
    /// Opens a project, or says why not and keeps what is open. A replay is handed on.
    void open(const QString& fileName);
    /// Opens it with no file.
    void startWith(const Project& project);
    bool save();

signals:
    void replayChosen(const QString& fileName);

private:
    void askAndOpen();
    bool saveAs();
    bool saveTo(const QString& fileName);
    void remember();
    void listRecent(QMenu* menu);
    void report(const QString& what, const Problem& problem);

    Document& document_;
    QWidget* window_;
    QList<QAction*> toolBarActions_;
};

} // namespace frostline
