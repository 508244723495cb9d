#include "editor/files/files.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace frostline {
namespace {

constexpr ProblemKind cannotRead{"cannot_read", FROSTLINE_TR("The file cannot be read: %1.")};
constexpr ProblemKind cannotWrite{
    "cannot_write", FROSTLINE_TR("The file cannot be written, and is unchanged: %1.")};

constexpr ProblemKind notAFile{
    "cannot_write",
    FROSTLINE_TR("This is a device or a pipe, and only an ordinary file can be written.")};

constexpr ProblemKind notConfirmed{
    "cannot_write", FROSTLINE_TR("The file was written, but the disk did not confirm it, so "
                                 "a power cut could bring the old one back: %1.")};

#ifdef Q_OS_UNIX

std::error_code errorIf(bool hasFailed) {
    return {hasFailed ? errno : 0, std::generic_category()};
}

/// Some file systems cannot sync at all, which is no failure.
std::error_code syncAndClose(int handle) {
    const std::error_code syncing = errorIf(::fsync(handle) != 0 && errno != EINVAL);
    const std::error_code closing = errorIf(::close(handle) != 0);
    return syncing ? syncing : closing;
}

void keepOwners(const QFileDevice& file, const QFileInfo& old) {
    constexpr auto ownUser = static_cast<uid_t>(-1);
    if (::fchown(file.handle(), old.ownerId(), old.groupId()) != 0) {
        std::ignore = ::fchown(file.handle(), ownUser, old.groupId());
    }
}

#else

void keepOwners(const QFileDevice&, const QFileInfo&) {}

#endif

Problem problemWith(const QFileDevice& file, const ProblemKind& kind) {
    return {.kind = kind, .arguments = {file.errorString().toStdString()}};
}

/// A short write gives no cause, but trying to write the rest does.
bool writeAll(QFileDevice& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

} // namespace

QString userDataFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + name;
}

QFileInfo realFile(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? QFileInfo(file.canonicalFilePath()) : file;
}

std::unique_ptr<QLockFile> lockFor(const QString& path, int waitMilliseconds) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    // The name in a lock file may be another machine's, or missing, and then tells nothing. What
    // counts is the system's own lock on the file, which refuses the removal while its holder
    // lives.
    if (!lock->tryLock(waitMilliseconds) && lock->removeStaleLockFile()) {
        lock->tryLock();
    }
    return lock;
}

Result<std::string> readFile(const QString& path, std::size_t mostBytes) {
    const auto limit = static_cast<qint64>(mostBytes);
    constexpr qint64 chunk = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return problemWith(file, cannotRead);
    }
    // A pipe has no size to ask for, so the limit holds while reading too.
    std::string bytes;
    bytes.reserve(file.size() <= limit ? file.size() : 0);
    while (std::max<qint64>(file.size(), std::ssize(bytes)) <= limit) {
        const QByteArray more = file.read(chunk);
        if (file.error() != QFile::NoError) {
            return problemWith(file, cannotRead);
        }
        if (more.isEmpty()) {
            return bytes;
        }
        bytes.append(more.constData(), more.size());
    }
    return fileTooLargeProblem(mostBytes);
}

std::optional<Problem> writeFileAtomically(const QString& path, std::string_view bytes) {
    const QFileInfo old(path);
    // Renaming over a device or a pipe would destroy it.
    if (old.exists() && !old.isFile() && !old.isDir()) {
        return Problem{.kind = notAFile};
    }
    // commit() alone reports success after a short write, and after a failed sync or close.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes)) {
        return problemWith(file, cannotWrite);
    }
    if (old.exists()) {
        keepOwners(file, old);
    }
    if (const std::error_code error = syncToDisk(file)) {
        return Problem{.kind = cannotWrite, .arguments = {error.message()}};
    }
    if (!file.commit()) {
        return problemWith(file, cannotWrite);
    }
    if (const std::error_code error = syncFolderOf(path)) {
        return Problem{.kind = notConfirmed, .arguments = {error.message()}};
    }
    return std::nullopt;
}

#ifdef Q_OS_UNIX

// Closing a second handle reports what closing the file would, and Qt would not pass on.
std::error_code syncToDisk(const QFileDevice& file) {
    const int handle = ::dup(file.handle());
    return handle < 0 ? errorIf(true) : syncAndClose(handle);
}

// A folder may be written to without being readable, and then cannot be synced.
std::error_code syncFolderOf(const QString& path) {
    const QByteArray folder = QFile::encodeName(QFileInfo(path).canonicalPath());
    const int handle = ::open(folder.constData(), O_RDONLY | O_CLOEXEC);
    return handle < 0 ? errorIf(errno != EACCES) : syncAndClose(handle);
}

#else

std::error_code syncToDisk(const QFileDevice&) {
    return {};
}

std::error_code syncFolderOf(const QString&) {
    return {};
}

#endif

} // namespace frostline
