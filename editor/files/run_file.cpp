#include "editor/files/run_file.h"

#include "core/replay/recording.h"
#include "editor/files/files.h"
#include "editor/files/overwrite_guard.h"

#include <QDirIterator>
#include <QFile>

namespace frostline {

QStringList replayFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        for (QDirIterator entry(path, {QString("*") + runSuffix}, QDir::Files,
                                QDirIterator::Subdirectories);
             entry.hasNext();) {
            found << entry.next();
        }
        found.sort();
        files << (QFileInfo(path).isDir() ? found : QStringList{path});
    }
    return files;
}

Result<ReplayFile> loadReplay(const QString& path) {
    const Result<std::string> bytes = readFile(path, maxRunBytes);
    return bytes ? readReplay(*bytes) : bytes.problem();
}

Result<Replay> loadWholeReplay(const QString& path) {
    Result<ReplayFile> file = loadReplay(path);
    if (!file || (file->fault && file->fault->isError())) {
        return file ? *file->fault : file.problem();
    }
    return std::move(file->replay);
}

Result<ReplayFile> loadReplayHeader(const QString& path) {
    QFile file(path);
    const bool isReadable = file.open(QIODevice::ReadOnly) && file.size() > 0 &&
                            std::cmp_less_equal(file.size(), maxRunBytes);
    // Otherwise `loadReplay` says why not.
    return isReadable ? readReplay(file.readLine().toStdString()) : loadReplay(path);
}

std::optional<Problem> saveReplay(const QString& path, const Replay& replay) {
    const std::optional<Problem> problem = overwriteProblem(path, FileKind::Replay);
    return problem ? problem : writeFileAtomically(path, writeReplay(replay));
}

QString recentRunsFolder() {
    return userDataFolder("runs");
}

QString bugReportsFolder() {
    return userDataFolder("reports");
}

} // namespace frostline
