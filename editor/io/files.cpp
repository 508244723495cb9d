#include "editor/io/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace frostline {
namespace {

constexpr ProblemKind cannotRead{"cannot_read",
                                 FROSTLINE_TR("Core", "The file cannot be read: %1.")};
constexpr ProblemKind cannotWrite{
    "cannot_write", FROSTLINE_TR("Core", "The file cannot be written, and is unchanged: %1.")};

constexpr ProblemKind notAFile{
    "cannot_write",
    FROSTLINE_TR("Core", "This is a device or a pipe, and only an ordinary file can be written.")};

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
    // Renaming over a device or a pipe would destroy it.
    if (const QFileInfo old(path); old.exists() && !old.isFile() && !old.isDir()) {
        return Problem{.kind = notAFile};
    }
    QSaveFile file(path);
    // commit() alone can report success after a short write, and leave a truncated file.
    const bool saved = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                       writeAll(file, bytes) && file.commit();
    return saved ? std::nullopt : std::optional(problemWith(file, cannotWrite));
}

} // namespace frostline
