#include "editor/window/project_files.h"

#include "editor/files/files.h"
#include "editor/files/git.h"
#include "editor/files/run_file.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/text/problem_text.h"
#include "editor/window/changes_window.h"
#include "editor/window/notice.h"
#include "editor/window/outside_changes.h"
#include "editor/window/recovery_offer.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

namespace frostline {
namespace {

constexpr int mostRecent = 8;

constexpr ProblemKind copyOverOriginal{
    "cannot_write", FROSTLINE_TR("A copy needs another name than the project's own file.")};

QString fileFilter() {
    return ProjectFiles::tr("Frostline projects (*.frostline.json);;All files (*)");
}

} // namespace

QStringList recentProjects() {
    return QSettings().value("recent").toStringList();
}

ProjectFiles::ProjectFiles(Document& document, QWidget* window, QMenu* menu)
    : QObject(window), document_(document), window_(window), notices_(new QWidget(window)),
      autosave_(new Autosave(document)) {
    layOutColumn(notices_, {}, {noMargins, 0});
    outsideChanges_ = new OutsideChanges(document, notices_, [this] { return saveCopy(); });
    autosave_->setParent(this);
    watchAutosave();

    menu->addAction(appIcon("new"), tr("&New from Sample"), QKeySequence::New, this,
                    [this] { startWith(newProject(ProjectTemplate::Sample)); });
    menu->addAction(tr("New &Blank Project"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                    [this] { startWith(newProject(ProjectTemplate::Blank)); });
    toolBarActions_ << menu->addAction(appIcon("open"), tr("&Open…"), QKeySequence::Open, this,
                                       &ProjectFiles::askAndOpen);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(recent); });
    menu->addSeparator();
    toolBarActions_ << menu->addAction(appIcon("save"), tr("&Save"), QKeySequence::Save, this,
                                       &ProjectFiles::save);
    menu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &ProjectFiles::saveAs);
    menu->addSeparator();
    changesAction_ = menu->addAction(tr("&Changes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, this,
                                     &ProjectFiles::showChanges);
    menu->addAction(tr("Set Up &Git Merging"), this, &ProjectFiles::setUpGit);

    connect(&document, &Document::fileNameChanged, this, &ProjectFiles::remember);
    remember();
}

void ProjectFiles::watchAutosave() {
    auto* notice = new Notice("autosaveFailed", notices_);
    connect(autosave_, &Autosave::failureChanged, notice, [this, notice] {
        const std::optional<Problem>& failure = autosave_->failure();
        notice->say(failure ? tr("Autosave to %1 is failing, so a crash would lose your unsaved "
                                 "edits. %2")
                                  .arg(recoveryFolder(), problemLine(*failure))
                            : QString(),
                    TextRole::Error);
    });
}

void ProjectFiles::setPlaying(bool isPlaying) {
    notices_->setVisible(!isPlaying);
    outsideChanges_->setPaused(isPlaying);
    changesAction_->setEnabled(!isPlaying);
    if (isPlaying && changes_ != nullptr) {
        changes_->hide();
    }
}

void ProjectFiles::offerRecovery() {
    offerAbandonedWork(document_, *autosave_, RecoveryScope::AllWork, window_);
}

bool ProjectFiles::mayClose() {
    if (!mayDiscard()) {
        return false;
    }
    autosave_->discard();
    return true;
}

bool ProjectFiles::mayDiscard() {
    commitPendingEdit(window_);
    if (!document_.isModified()) {
        return true;
    }
    const auto answer = QMessageBox::warning(
        window_, tr("Unsaved Edits"), tr("The project has edits that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void ProjectFiles::startWith(const Project& project) {
    if (mayDiscard()) {
        document_.reset(project);
    }
}

void ProjectFiles::askAndOpen() {
    const QString fileName = QFileDialog::getOpenFileName(
        window_, tr("Open"), QFileInfo(recentProjects().value(0)).path(),
        tr("Projects and replays (*.frostline.json *.frostrun);;All files (*)"));
    if (!fileName.isEmpty()) {
        open(fileName);
    }
}

void ProjectFiles::open(const QString& fileName) {
    if (isReplayFile(fileName) || QFileInfo(fileName).isDir()) {
        emit replayChosen(fileName);
        return;
    }
    if (!mayDiscard()) {
        return;
    }
    const std::optional<Problem> problem = document_.open(fileName);
    if (!problem) {
        offerAbandonedWork(document_, *autosave_, RecoveryScope::WorkOnThisFile, window_);
        return;
    }
    const Result<std::string> bytes = readFile(fileName);
    if (const auto inputs = bytes ? unfinishedMerge(fileName, *bytes) : std::nullopt) {
        outsideChanges_->openUnfinishedMerge(fileName, *bytes, *inputs);
    } else {
        report(tr("%1 could not be opened.").arg(fileName), *problem);
    }
}

void ProjectFiles::showChanges() {
    commitPendingEdit(window_);
    if (changes_ == nullptr) {
        changes_ = new ChangesWindow(document_, window_);
        connect(changes_, &ChangesWindow::placeChosen, this, &ProjectFiles::placeChosen);
    }
    changes_->show();
    changes_->raise();
    changes_->activateWindow();
}

void ProjectFiles::setUpGit() {
    const QString title = tr("Set Up Git Merging");
    const QString commandLine =
        QStandardPaths::findExecutable("frostline-cli", {QCoreApplication::applicationDirPath()});
    if (document_.fileName().isEmpty() || commandLine.isEmpty()) {
        tell(window_, QMessageBox::Warning, title,
             commandLine.isEmpty()
                 ? tr("git merges with frostline-cli, which is not installed beside the editor.")
                 : tr("Save the project in a git repository first."));
    } else if (const Result<QString> attributes =
                   setUpGitMerging(document_.fileName(), commandLine)) {
        tell(window_, QMessageBox::Information, title,
             tr("git now merges the project with Frostline. Commit %1, and do this once in every "
                "other clone.")
                 .arg(*attributes));
    } else {
        report(tr("git could not be set up."), attributes.problem());
    }
}

bool ProjectFiles::save() {
    return document_.fileName().isEmpty() ? saveAs() : saveTo(document_.fileName());
}

QString ProjectFiles::askWhereToSave(const QString& title, const QString& suggestion) {
    QFileDialog dialog(window_, title, QFileInfo(recentProjects().value(0)).path(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("frostline.json");
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool ProjectFiles::saveAs() {
    const QString fileName = askWhereToSave(tr("Save Project"), document_.fileName());
    return !fileName.isEmpty() && saveTo(fileName);
}

bool ProjectFiles::saveCopy() {
    const QFileInfo own(document_.fileName());
    const QString fileName =
        askWhereToSave(tr("Save a Copy"),
                       own.dir().filePath(tr("%1 (mine)").arg(own.baseName()) + ".frostline.json"));
    if (fileName.isEmpty()) {
        return false;
    }
    const std::optional<Problem> problem = isOwnFile(fileName)
                                               ? Problem{.kind = copyOverOriginal}
                                               : saveProject(fileName, document_.project());
    if (problem) {
        report(tr("%1 could not be saved. Your edits are still here.").arg(fileName), *problem);
    }
    return !problem;
}

bool ProjectFiles::isOwnFile(const QString& fileName) const {
    return QFileInfo::exists(fileName) && QFileInfo(fileName) == QFileInfo(document_.fileName());
}

bool ProjectFiles::saveTo(const QString& fileName) {
    commitPendingEdit(window_);
    if (isOwnFile(fileName) && !outsideChanges_->prepareToSave()) {
        return false;
    }
    const std::optional<Problem> problem = document_.save(fileName);
    if (problem) {
        report(tr("%1 could not be saved. Your edits are still here: try Save As.").arg(fileName),
               *problem);
    }
    return !problem;
}

void ProjectFiles::remember() {
    if (!document_.fileName().isEmpty()) {
        QStringList recent = recentProjects();
        recent.removeAll(document_.fileName());
        recent.prepend(document_.fileName());
        QSettings().setValue("recent", recent.mid(0, mostRecent));
    }
}

void ProjectFiles::listRecent(QMenu* menu) {
    menu->clear();
    for (const QString& fileName : recentProjects()) {
        menu->addAction(withoutMnemonics(fileName), this, [this, fileName] { open(fileName); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("No projects yet"))->setEnabled(false);
    }
}

void ProjectFiles::report(const QString& what, const Problem& problem) {
    tell(window_, QMessageBox::Critical, tr("Frostline"), what + "\n\n" + problemLine(problem));
}

} // namespace frostline
