#include "editor/window/recovery_offer.h"

#include "core/content/differences.h"
#include "core/diff/conflict_markers.h"
#include "editor/document/whole_project.h"
#include "editor/files/files.h"
#include "editor/files/project_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/window/conflict_dialog.h"
#include "editor/window/versions_dialog.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace frostline {
namespace {

enum class Decision { Later, Recover, Discard };

/// The work in one recovery file, beside what its project's own file holds now.
class AbandonedWork {
    Q_DECLARE_TR_FUNCTIONS(AbandonedWork)

public:
    explicit AbandonedWork(const RecoveryFile& file)
        : file_(file), origin_(file.origin()), work_(loadProject(file.path())),
          inFile_(origin_.isEmpty() ? Result<Project>(Problem()) : originOf(file)),
          base_(baseOf(file)) {}

    bool isSavedAlready() const {
        return work_ && inFile_ && differingPlaces(*work_, *inFile_).empty();
    }

    Decision ask(QWidget* window) const {
        VersionsDialog dialog(tr("Recover Unsaved Work"), message(), window);
        if (work_ && inFile_) {
            dialog.listChanges(base_.value_or(*inFile_), *work_);
        }
        if (work_) {
            dialog.offer(Decision::Recover, tr("&Recover"),
                         tr("Carry on with it, as a step that can be undone."));
        }
        dialog.offer(Decision::Discard, tr("&Discard"), tr("Delete the unsaved work for good."));
        dialog.offer(Decision::Later, tr("Decide &Later"),
                     tr("Keep it, and ask again at the next start."));
        return dialog.ask<Decision>();
    }

    /// What has happened to the file since is merged in. False if the user puts its conflicts off.
    bool recoverInto(Document& document, QWidget* window) const {
        const MergeWords words{
            tr("The file has changed since this work was kept, in some of the same places."),
            tr("My work"), tr("In the file")};
        const std::optional<Project> recovered =
            inFile_ ? mergeByAsking({base_, *work_, *inFile_}, words, window) : *work_;
        if (!recovered) {
            return false;
        }
        if (inFile_) {
            document.reset(*inFile_, origin_);
        } else {
            document.reset(Project(document.project()));
        }
        replaceProject(document, tr("Recover Unsaved Work"), *recovered);
        if (!document.isModified()) {
            document.markUnsaved();
        }
        return true;
    }

private:
    /// A file in the middle of a git merge counts as it was last known. Saving asks about the rest.
    static Result<Project> originOf(const RecoveryFile& file) {
        const Result<std::string> bytes = readFile(file.origin());
        return bytes && splitAtConflictMarkers(*bytes) && file.base() ? file.base()
                                                                      : loadProject(file.origin());
    }

    /// Where none was kept, it is the file's own version unless that has changed since.
    std::optional<Project> baseOf(const RecoveryFile& file) const {
        if (const Result<Project> base = file.base()) {
            return *base;
        }
        const bool isOlder = inFile_ && QFileInfo(origin_).lastModified() <= file.written();
        return isOlder ? std::optional(*inFile_) : std::nullopt;
    }

    QString message() const {
        if (!work_) {
            return tr("Frostline did not close properly, and the unsaved work in %1 cannot be "
                      "read.\n\n%2")
                .arg(file_.path(), problemLine(work_.problem()));
        }
        const QString time = QLocale().toString(file_.written(), QLocale::ShortFormat);
        if (origin_.isEmpty()) {
            return tr("Frostline did not close properly. It kept your work of %1 on “%2”, a "
                      "project that was never saved.")
                .arg(time, localised(work_->name));
        }
        QString text =
            tr("Frostline did not close properly. It kept your unsaved work of %1 on %2.")
                .arg(time, origin_);
        if (!inFile_) {
            text += "\n\n" + tr("That file no longer opens, so the work comes back untitled.\n%1")
                                 .arg(problemLine(inFile_.problem()));
        } else if (!base_ || !areEqual(Node(*base_), Node(*inFile_))) {
            text += "\n\n" + tr("The file has changed since then. Recovering merges the two.");
        }
        return text;
    }

    const RecoveryFile& file_;
    QString origin_;
    Result<Project> work_;
    Result<Project> inFile_;
    std::optional<Project> base_;
};

} // namespace

void offerAbandonedWork(Document& document, Autosave& autosave, RecoveryScope offer,
                        QWidget* window) {
    std::vector<RecoveryFile> files = RecoveryFile::abandoned();
    const auto others = std::ranges::stable_partition(files, [&](const RecoveryFile& file) {
        return QFileInfo::exists(file.origin()) &&
               QFileInfo(file.origin()) == QFileInfo(document.fileName());
    });
    if (offer == RecoveryScope::WorkOnThisFile) {
        files.erase(others.begin(), others.end());
    }
    for (RecoveryFile& file : files) {
        const AbandonedWork work(file);
        const Decision choice = work.isSavedAlready() ? Decision::Discard : work.ask(window);
        if (choice == Decision::Recover && work.recoverInto(document, window)) {
            autosave.adopt(std::move(file));
            return;
        }
        if (choice == Decision::Discard) {
            file.remove();
        }
    }
}

} // namespace frostline
