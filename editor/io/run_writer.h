#pragma once

#include "core/base/problem.h"

#include <QFile>

namespace frostline {

/// Appends to a run's file, with no buffer in which a kill could catch a line.
class RunWriter {
public:
    /// Whatever follows the first `soundBytes` of the file is cut off by the first `append`.
    RunWriter(const QString& path, qint64 soundBytes) : file_(path), size_(soundBytes) {}

    QString path() const { return file_.fileName(); }

    /// Lines that cannot be written are kept, and go before those of the next call.
    [[nodiscard]] std::optional<Problem> append(std::string_view lines);
    /// Waits until the disk has what was appended.
    void sync();
    void close() { file_.close(); }

private:
    bool open();

    QFile file_;
    qint64 size_;
    std::string unwritten_;
};

} // namespace frostline
