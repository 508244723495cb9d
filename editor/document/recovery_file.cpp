#include "editor/document/recovery_file.h"

#include "core/content/differences.h"
#include "editor/files/files.h"
#include "editor/files/project_file.h"
#include "editor/text/core_text.h"

#include <QDir>
#include <QUuid>

namespace frostline {

QString recoveryFolder() {
    return userDataFolder("recovery");
}

RecoveryFile::RecoveryFile()
    : stem_(recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

std::vector<RecoveryFile> RecoveryFile::abandoned() {
    const QDir folder(recoveryFolder());
    std::vector<RecoveryFile> files;
    for (const QFileInfo& entry :
         folder.entryInfoList({"*.frostline.json"}, QDir::Files, QDir::Time)) {
        RecoveryFile file(folder.filePath(entry.baseName()));
        if (file.lock() && QFileInfo::exists(file.path())) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

QString RecoveryFile::origin() const {
    const Result<std::string> name = readFile(originPath());
    return name ? toQt(*name) : QString();
}

QDateTime RecoveryFile::written() const {
    return QFileInfo(path()).lastModified();
}

Result<Project> RecoveryFile::base() const {
    return loadProject(basePath());
}

// The base goes last. Work beside a base that is newer than itself would seem to undo the
// difference.
std::optional<Problem> RecoveryFile::write(const Project& project, const QString& origin,
                                           const Project& base) {
    // If either fails, so does writing the file, which says why.
    QDir().mkpath(QFileInfo(stem_).path());
    lock();
    std::optional<Problem> problem = writeFileAtomically(originPath(), origin.toStdString());
    problem = problem ? problem : saveProject(path(), project);
    if (!problem && !(writtenBase_ && areEqual(Node(*writtenBase_), Node(base)))) {
        problem = saveProject(basePath(), base);
        writtenBase_ = problem ? std::nullopt : std::optional(base);
    }
    return problem;
}

void RecoveryFile::remove() {
    if (lock_) {
        QFile::remove(path());
        QFile::remove(originPath());
        QFile::remove(basePath());
        writtenBase_.reset();
        lock_.reset();
    }
}

bool RecoveryFile::lock() {
    if (!lock_ || !lock_->isLocked()) {
        lock_ = lockFor(stem_);
    }
    return lock_->isLocked();
}

} // namespace frostline
