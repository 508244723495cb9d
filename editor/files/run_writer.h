#pragma once

#include "core/base/problem.h"

#include <QFile>

namespace frostline {

/// Appends to a run's file, with no buffer in which a kill could catch a line. Lines that cannot be
/// written or synced are kept, and are written again by the next `append`.
class RunWriter {
public:
    /// Whatever follows the first `validLength` of the file is cut off by the first `append`.
    RunWriter(const QString& path, qint64 validLength) : file_(path), syncedBytes_(validLength) {}

    QString path() const { return file_.fileName(); }

    [[nodiscard]] std::optional<Problem> append(std::string_view lines);
    /// Waits until the disk has what was appended. Only after an `append` that succeeded.
    [[nodiscard]] std::optional<Problem> sync();
    /// Sync first: that reports all that closing could.
    void close() { file_.close(); }

    /// For a file that was closed, and has been replaced by one of this length.
    void restartAt(qint64 length);

private:
    bool open();
    Problem fail(const std::string& cause);

    QFile file_;
    qint64 syncedBytes_;
    /// All that follows those bytes, and how much of it is in the file.
    std::string unsynced_;
    std::size_t written_ = 0;
};

} // namespace frostline
