#include "editor/window/outside_changes.h"

#include "core/content/differences.h"
#include "editor/document/whole_project.h"
#include "editor/text/problem_text.h"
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
        change_->clear();
        reloaded_->clear();
    });
    connect(&document, &Document::placeRestored, reloaded_, &Notice::clear);
    showOtherEditor();
}

// A dialog, a menu or a drag may hold on to a part of the project that a reload would remove.
void OutsideChanges::checkWhenIdle() {
    if (isPaused_ || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        watch_.remindLater();
    } else {
        check();
    }
}

void OutsideChanges::check() {
    const FileState state = fileStateOf(document_);
    if (state.project) {
        takeChange(*state.project);
    } else if (state.problem) {
        showLoss(tr("%1 has changed on disk and cannot be read, so the project here stays as it "
                    "was.\n%2")
                     .arg(shortName(), problemLine(*state.problem)));
    } else if (state.kind == FileState::Kind::Missing) {
        const bool hasFolder = QFileInfo(document_.fileName()).dir().exists();
        showLoss((hasFolder ? tr("%1 is no longer on disk. The project is still here, and Save "
                                 "writes it again.")
                            : tr("%1 is no longer on disk, nor is its folder. The project is still "
                                 "here: use Save As."))
                     .arg(shortName()));
    } else if (isLost_) {
        document_.setSavedProject(Project(document_.savedRules()->project));
    } else {
        change_->clear();
    }
}

void OutsideChanges::takeChange(const Project& inFile) {
    commitPendingEdit(notices_->window());
    if (differingPlaces(document_.project(), inFile).empty()) {
        document_.setSavedProject(inFile);
    } else if (hasEdits(document_)) {
        settle(inFile, false);
    } else {
        reload(inFile);
    }
}

void OutsideChanges::reload(const Project& inFile) {
    replaceProject(document_, tr("Reload from Disk"), inFile);
    document_.setSavedProject(inFile);
    reloaded_->say(tr("%1 changed on disk and has been reloaded. Undo brings back what was here.")
                       .arg(shortName()),
                   TextRole::Plain, tr("Dismiss"));
}

OutsideChanges::Choice OutsideChanges::settle(const Project& inFile, bool isSaving) {
    const QString message =
        tr("%1 has changed on disk, and differs from the project here.").arg(shortName());
    reloaded_->clear();
    change_->say(message, TextRole::Warning, tr("&Compare…"));

    VersionsDialog dialog(tr("The File Has Changed"), message, notices_->window());
    dialog.compare(document_.project(), inFile, &document_.savedRules()->project);
    dialog.offer(Choice::Reload, tr("&Reload"),
                 tr("Take the file's version. Undo brings yours back."));
    dialog.offer(Choice::Keep, isSaving ? tr("&Keep Mine and Save") : tr("&Keep Mine"),
                 tr("Saving replaces the file's version, with all its changes."));
    dialog.offer(Choice::SaveCopy, tr("Save a &Copy…"),
                 tr("Write yours to another file, then reload."));
    dialog.offer(Choice::Later, tr("Decide &Later"), tr("Change nothing. Save will ask again."));

    const auto choice = dialog.ask<Choice>();
    if (choice == Choice::SaveCopy && !saveCopy_()) {
        return Choice::Later;
    }
    if (choice == Choice::Keep) {
        document_.setSavedProject(inFile);
    } else if (choice != Choice::Later) {
        reload(inFile);
    }
    return choice;
}

// The file can change again while a dialog is open, so it is read again after each.
OutsideChanges::Saving OutsideChanges::prepareToSave() {
    while (true) {
        const FileState state = fileStateOf(document_);
        if (state.problem) {
            return askToOverwrite(*state.problem);
        }
        if (!state.project || differingPlaces(document_.project(), *state.project).empty()) {
            return Saving::GoAhead;
        }
        if (const Choice choice = settle(*state.project, true); choice != Choice::Keep) {
            return choice == Choice::Later ? Saving::Cancelled : Saving::Needless;
        }
    }
}

OutsideChanges::Saving OutsideChanges::askToOverwrite(const Problem& problem) {
    VersionsDialog dialog(tr("The File Has Changed"),
                          tr("%1 has changed on disk and cannot be read.\n\n%2")
                              .arg(shortName(), problemLine(problem)),
                          notices_->window());
    dialog.offer(Choice::SaveCopy, tr("Save a &Copy…"),
                 tr("Write your version to another file, and leave this one alone."));
    dialog.offer(Choice::Keep, tr("&Overwrite"), tr("Whatever the file holds now is lost."));
    dialog.offer(Choice::Later, tr("Decide &Later"), tr("Change nothing. Save will ask again."));
    const auto choice = dialog.ask<Choice>();
    if (choice == Choice::SaveCopy) {
        saveCopy_();
    }
    if (choice != Choice::Keep) {
        return Saving::Cancelled;
    }
    // It may have been mended meanwhile.
    return fileStateOf(document_).project ? prepareToSave() : Saving::GoAhead;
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
