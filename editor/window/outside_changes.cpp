#include "editor/window/outside_changes.h"

#include "core/content/differences.h"
#include "editor/document/whole_project.h"
#include "editor/files/git.h"
#include "editor/text/problem_text.h"
#include "editor/window/conflict_dialog.h"
#include "editor/window/notice.h"
#include "editor/window/versions_dialog.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>

namespace frostline {

OutsideChanges::OutsideChanges(Document& document, QWidget* notices, std::function<bool()> saveCopy)
    : QObject(notices), document_(document), notices_(notices), saveCopy_(std::move(saveCopy)),
      watch_(document), change_(new Notice("fileChanged", notices)),
      reloaded_(new Notice("fileReloaded", notices)),
      otherEditor_(new Notice("otherEditor", notices)) {
    connect(&watch_, &FileWatch::touched, this, &OutsideChanges::checkWhenIdle);
    connect(&watch_, &FileWatch::openElsewhereChanged, this, &OutsideChanges::showOtherEditor);
    connect(change_, &Notice::clicked, this, &OutsideChanges::check);
    connect(reloaded_, &Notice::clicked, reloaded_, &Notice::clear);
    connect(&document, &Document::savedRulesChanged, this, [this] {
        isLost_ = false;
        settledBytes_.reset();
        change_->clear();
        reloaded_->clear();
    });
    connect(&document, &Document::placeRestored, reloaded_, &Notice::clear);
    showOtherEditor();
}

// A dialog, a menu or a drag may hold on to a part of the project that a reload would remove,
// and a reload would end what is being typed.
void OutsideChanges::checkWhenIdle() {
    const bool isTyping =
        document_.typing() && document_.typing()->source == QApplication::focusWidget();
    if (isPaused_ || isTyping || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        watch_.remindLater();
    } else if (!askedBytes_ || fileStateOf(document_).bytes != askedBytes_) {
        askedBytes_.reset();
        check();
    }
}

void OutsideChanges::check() {
    const FileState state = fileStateOf(document_);
    if (state.problem && state.bytes == settledBytes_) {
        return;
    }
    if (state.project) {
        takeChange(*state.project);
    } else if (const std::optional<MergeInputs> inputs =
                   unfinishedMerge(document_.fileName(), state.bytes)) {
        takeUnfinishedMerge(*inputs, state.bytes);
    } else if (state.problem) {
        showLoss(tr("%1 has changed on disk and cannot be read, so the project here stays as it "
                    "was.\n%2")
                     .arg(shortName(), problemLine(*state.problem)));
    } else if (state.isMissing) {
        const bool hasFolder = QFileInfo(document_.fileName()).dir().exists();
        showLoss((hasFolder ? tr("%1 is no longer on disk. The project is still here, and Save "
                                 "writes it again.")
                            : tr("%1 is no longer on disk, nor is its folder. The project is still "
                                 "here: use Save As."))
                     .arg(shortName()));
    } else if (isLost_ || settledBytes_) {
        document_.setSavedProject(Project(document_.savedRules()->project));
    } else {
        change_->clear();
    }
}

bool OutsideChanges::takeUnfinishedMerge(const MergeInputs& inputs, const std::string& bytes) {
    askedBytes_ = bytes;
    reloaded_->clear();
    const QString message =
        tr("%1 is in the middle of a git merge, which has conflicts.").arg(shortName());
    change_->say(message, TextRole::Warning, tr("&Resolve…"));
    const std::optional<Project> settled = mergeByAsking(
        inputs, {message, tr("Ours (checked out)"), tr("Theirs (coming in)")}, notices_->window());
    if (!settled || !takeChange(*settled)) {
        return false;
    }
    noteSettled(bytes);
    return true;
}

void OutsideChanges::openUnfinishedMerge(const QString& fileName, const std::string& bytes,
                                         const MergeInputs& inputs) {
    document_.reset(inputs.ours, QFileInfo(fileName).absoluteFilePath());
    takeUnfinishedMerge(inputs, bytes);
}

void OutsideChanges::noteSettled(const std::string& bytes) {
    settledBytes_ = bytes;
    document_.markUnsaved();
    reloaded_->say(tr("The merge is settled here, but %1 still has its conflict markers. Save, and "
                      "then finish the merge in git.")
                       .arg(shortName()),
                   TextRole::Warning, tr("Dismiss"));
}

bool OutsideChanges::takeChange(const Project& inFile) {
    commitPendingEdit(notices_->window());
    const bool hadEdits = hasEdits(document_);
    const QString message =
        tr("%1 has changed on disk, in some of the same places as your edits.").arg(shortName());
    const std::optional<Project> merged =
        hadEdits ? mergeByAsking({document_.savedRules()->project, document_.project(), inFile},
                                 {message, tr("Mine"), tr("In the file")}, notices_->window())
                 : inFile;
    if (!merged) {
        reloaded_->clear();
        change_->say(message, TextRole::Warning, tr("&Resolve…"));
        return false;
    }
    const bool differs = !areEqual(Node(*merged), document_.node({}));
    replaceProject(document_, hadEdits ? tr("Merge Changes from Disk") : tr("Reload from Disk"),
                   *merged);
    document_.setSavedProject(inFile);
    if (differs) {
        const QString news =
            hadEdits
                ? tr("%1 changed on disk, and has been merged with your edits. Undo brings back "
                     "what was here.")
                : tr("%1 changed on disk and has been reloaded. Undo brings back what was here.");
        reloaded_->say(news.arg(shortName()), TextRole::Plain, tr("Dismiss"));
    }
    return true;
}

// The file can change again while a dialog is open, so it is read again after each.
bool OutsideChanges::prepareToSave() {
    std::optional<std::string> mayBeLost;
    for (bool goesOn = true; goesOn;) {
        const FileState state = fileStateOf(document_);
        if (state.project) {
            goesOn = takeChange(*state.project);
        } else if (!state.problem || state.bytes == settledBytes_ || state.bytes == mayBeLost) {
            return true;
        } else if (const auto inputs = unfinishedMerge(document_.fileName(), state.bytes)) {
            goesOn = takeUnfinishedMerge(*inputs, state.bytes);
        } else {
            goesOn = mayOverwrite(*state.problem);
            mayBeLost = state.bytes;
        }
    }
    return false;
}

bool OutsideChanges::mayOverwrite(const Problem& problem) {
    enum class Choice { Later, SaveCopy, Overwrite };
    VersionsDialog dialog(tr("The File Has Changed"),
                          tr("%1 has changed on disk and cannot be read.\n\n%2")
                              .arg(shortName(), problemLine(problem)),
                          notices_->window());
    dialog.offer(Choice::SaveCopy, tr("Save a &Copy…"),
                 tr("Write your version to another file, and leave this one alone."));
    dialog.offer(Choice::Overwrite, tr("&Overwrite"), tr("Whatever the file holds now is lost."));
    dialog.offer(Choice::Later, tr("Decide &Later"), tr("Change nothing. Save will ask again."));
    const auto choice = dialog.ask<Choice>();
    if (choice == Choice::SaveCopy) {
        saveCopy_();
    }
    return choice == Choice::Overwrite;
}

// The editor may now hold the only good copy: it is autosaved, and closing asks.
void OutsideChanges::showLoss(const QString& text) {
    isLost_ = true;
    document_.markUnsaved();
    reloaded_->clear();
    change_->say(text, TextRole::Error);
}

void OutsideChanges::showOtherEditor() {
    otherEditor_->say(watch_.isOpenElsewhere()
                          ? tr("Another Frostline window has this project open. Each will see "
                               "the other's saves as changes on disk.")
                          : QString(),
                      TextRole::Warning);
}

QString OutsideChanges::shortName() const {
    return QFileInfo(document_.fileName()).fileName();
}

} // namespace frostline
