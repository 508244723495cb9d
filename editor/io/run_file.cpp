#include "editor/io/run_file.h"

#include "core/replay/recording.h"
#include "editor/io/files.h"

#include <QStandardPaths>

namespace frostline {

Result<ReplayFile> loadReplay(const QString& path) {
    const Result<std::string> bytes = readFile(path, maxRunBytes);
    return bytes ? readReplay(*bytes) : bytes.problem();
}

std::optional<Problem> saveReplay(const QString& path, const Replay& replay) {
    return writeFileAtomically(path, writeReplay(replay));
}

QString recentRunsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/runs";
}

QString bugReportsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/reports";
}

} // namespace frostline
