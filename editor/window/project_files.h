#pragma once

#include "editor/document/document.h"
#include "editor/files/project_file.h"
#include "widgets/qt_fwd.h"

namespace frostline {

class Autosave;
class ChangesWindow;
class OutsideChanges;

/// The projects that were last opened or saved, the latest first.
QStringList recentProjects();

/// The File menu: new, open, recent, save and changes, with the questions and messages that go with
/// them.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget* window, QMenu* menu);

    QList<QAction*> toolBarActions() const { return toolBarActions_; }
    /// What there is to say about the file and the autosave. The window gives it a place.
    QWidget* notices() const { return notices_; }
    /// Notices, reloads and their questions wait until play is over.
    void setPlaying(bool isPlaying);

    /// Offers the unsaved work that crashes have left. For when the editor has just started.
    void offerRecovery();

    /// Asks what to do with unsaved edits. False if the user would rather keep working. Edits that
    /// are given up are not kept for recovery.
    bool mayClose();
    /// Opens a project, also one in the middle of a git merge, or says why not and keeps what is
    /// open. A replay is handed on.
    void open(const QString& fileName);
    /// Opens it with no file.
    void startWith(const Project& project);
    bool save();

signals:
    void replayChosen(const QString& fileName);
    void placeChosen(const frostline::Path& place);

private:
    /// Asks as `mayClose` does, but leaves the recovery file.
    bool mayDiscard();
    void askAndOpen();
    QString askWhereToSave(const QString& title, const QString& suggestion);
    bool saveAs();
    bool saveCopy();
    bool isOwnFile(const QString& fileName) const;
    bool saveTo(const QString& fileName);
    void showChanges();
    void setUpGit();
    void watchAutosave();
    void remember();
    void listRecent(QMenu* menu);
    void report(const QString& what, const Problem& problem);

    Document& document_;
    QWidget* window_;
    QWidget* notices_;
    Autosave* autosave_;
    OutsideChanges* outsideChanges_ = nullptr;
    /// Made when it is first asked for.
    ChangesWindow* changes_ = nullptr;
    QAction* changesAction_ = nullptr;
    QList<QAction*> toolBarActions_;
};

} // namespace frostline
