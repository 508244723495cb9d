#include "editor/files/run_writer.h"

#include "editor/files/files.h"

namespace frostline {
namespace {

constexpr ProblemKind cannotAppend{"cannot_write", FROSTLINE_TR("The file cannot be written: %1.")};

} // namespace

std::optional<Problem> RunWriter::append(std::string_view lines) {
    unsynced_ += lines;
    if (!file_.isOpen() && !open()) {
        return fail(file_.errorString().toStdString());
    }
    const std::string_view rest = std::string_view(unsynced_).substr(written_);
    if (file_.write(rest.data(), std::ssize(rest)) != std::ssize(rest)) {
        return fail(file_.errorString().toStdString());
    }
    written_ = unsynced_.size();
    return std::nullopt;
}

std::optional<Problem> RunWriter::sync() {
    std::error_code error = syncToDisk(file_);
    if (!error && syncedBytes_ == 0) {
        error = syncFolderOf(path());
    }
    if (error) {
        // The system may have dropped any of it.
        written_ = 0;
        return fail(error.message());
    }
    syncedBytes_ += std::ssize(unsynced_);
    unsynced_.clear();
    written_ = 0;
    return std::nullopt;
}

void RunWriter::restartAt(qint64 length) {
    syncedBytes_ = length;
    unsynced_.clear();
    written_ = 0;
}

bool RunWriter::open() {
    if (!file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered) ||
        !file_.resize(syncedBytes_ + static_cast<qint64>(written_))) {
        return false;
    }
    // A kill may have come just before the last line's line feed.
    if (syncedBytes_ > 0 && file_.seek(syncedBytes_ - 1) && file_.read(1) != "\n" &&
        !unsynced_.starts_with('\n')) {
        unsynced_.insert(0, "\n");
    }
    return file_.seek(file_.size());
}

Problem RunWriter::fail(const std::string& cause) {
    file_.close();
    return {.kind = cannotAppend, .arguments = {cause}};
}

} // namespace frostline
