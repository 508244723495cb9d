#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

#include <QDateTime>
#include <QLockFile>

namespace frostline {

/// Among the user's own data, never beside a project.
QString recoveryFolder();

/// One editor's unsaved work: an ordinary project file, and beside it the name of the file that the
/// work belongs to, and what that held. It is locked while this object lives, and stays on disk
/// until it is removed.
class RecoveryFile {
public:
    /// Nothing is on disk until the first `write`.
    RecoveryFile();

    /// Takes those that no running editor holds, the latest first.
    static std::vector<RecoveryFile> abandoned();

    QString path() const { return stem_ + ".frostline.json"; }
    /// The project's own file. Empty if it had none.
    QString origin() const;
    /// The saved version that the work was an edit of. It may be missing: it is written last.
    Result<Project> base() const;
    QDateTime written() const;

    [[nodiscard]] std::optional<Problem> write(const Project& project, const QString& origin,
                                               const Project& base);
    void remove();

private:
    explicit RecoveryFile(QString stem) : stem_(std::move(stem)) {}

    QString originPath() const { return stem_ + ".origin"; }
    QString basePath() const { return stem_ + ".base"; }
    bool lock();

    QString stem_;
    std::unique_ptr<QLockFile> lock_;
    std::optional<Project> writtenBase_;
};

} // namespace frostline
