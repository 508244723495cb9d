#include "editor/io/run_writer.h"

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace frostline {
namespace {

constexpr ProblemKind cannotAppend{"cannot_write",
                                   FROSTLINE_TR("Core", "The file cannot be written: %1.")};

} // namespace

std::optional<Problem> RunWriter::append(std::string_view lines) {
    unwritten_ += lines;
    if ((!file_.isOpen() && !open()) ||
        file_.write(unwritten_.data(), std::ssize(unwritten_)) != std::ssize(unwritten_)) {
        Problem problem{.kind = cannotAppend, .arguments = {file_.errorString().toStdString()}};
        file_.close();
        return problem;
    }
    size_ += std::ssize(unwritten_);
    unwritten_.clear();
    return std::nullopt;
}

bool RunWriter::open() {
    if (!file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !file_.resize(size_)) {
        return false;
    }
    // A kill may have come just before the last line's line feed.
    if (size_ > 0 && file_.seek(size_ - 1) && file_.read(1) != "\n" &&
        !unwritten_.starts_with('\n')) {
        unwritten_.insert(0, "\n");
    }
    return file_.seek(size_);
}

void RunWriter::sync() {
#ifdef Q_OS_UNIX
    ::fsync(file_.handle());
#endif
}

} // namespace frostline
