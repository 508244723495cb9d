#include "editor/files/run_folders.h"

#include "core/base/hash.h"
#include "core/replay/recording.h"
#include "editor/files/files.h"
#include "editor/files/run_file.h"
#include "editor/text/core_text.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace frostline {
namespace {

/// An id is the user's text. Its letters and digits let a person find the folder, and the hash
/// tells it from every other.
QString folderName(const QString& hint, const QString& key) {
    return hint.toLower().remove(QRegularExpression("[^a-z0-9]")).left(24) + '_' +
           toQt(hashText(hashOf(key.toStdString())));
}

bool isSameProject(const Project& first, const Project& second) {
    return first.id == second.id && (!first.id.empty() || first.name.en == second.name.en);
}

/// What has been done to an earlier export stays, unless its run has gone on since.
std::optional<Problem> updateCopy(const QString& path, Replay replay) {
    const Result<Replay> earlier = loadWholeReplay(path);
    if (earlier && earlier->length() >= replay.length()) {
        return std::nullopt;
    }
    replay.expectations = earlier ? earlier->expectations : replay.expectations;
    return saveReplay(path, replay);
}

QString folderNameOf(const Project& project, const QString& fileName) {
    if (fileName.isEmpty()) {
        return folderName("unsaved", "name:" + toQt(project.name.en));
    }
    if (!project.id.empty()) {
        return folderName(toQt(project.id), "id:" + toQt(project.id));
    }
    const QFileInfo real = realFile(fileName);
    return folderName(real.baseName(), "path:" + real.absoluteFilePath());
}

} // namespace

QString saveFolderOf(const Project& project, const QString& fileName) {
    return userDataFolder("saves") + '/' + folderNameOf(project, fileName);
}

QString newRunPath(const QString& folder, Seed seed) {
    // If this fails, so does writing the file, which says why.
    QDir().mkpath(folder);
    return QString("%1/%2_seed-%3_%4%5")
        .arg(folder, QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd_HH-mm-ss"),
             toQt(seed.toString()), QUuid::createUuid().toString(QUuid::Id128).left(6), runSuffix);
}

void pruneRecentRuns() {
    const QFileInfoList latestFirst =
        QDir(recentRunsFolder()).entryInfoList({QString("*") + runSuffix}, QDir::Files, QDir::Time);
    for (const QFileInfo& file : latestFirst.mid(mostRecentRuns)) {
        if (const auto lock = lockFor(file.filePath()); lock->isLocked()) {
            QFile::remove(file.filePath());
        }
    }
}

Result<QString> saveBugReport(const Replay& replay, const ReplayNote& note) {
    Recording report(replay);
    report.addNote(note);
    QString path = newRunPath(bugReportsFolder(), replay.seed);
    if (const std::optional<Problem> problem = saveReplay(path, report.replay())) {
        return *problem;
    }
    return path;
}

QStringList ownRunFiles() {
    QStringList folders{bugReportsFolder(), recentRunsFolder()};
    folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
    return replayFilesIn(folders);
}

Result<int> exportRuns(const Project& project, const QString& saveFolder, const QString& tester,
                       const QString& folder) {
    int count = 0;
    const QStringList files =
        ownRunFiles() + QStringList{QDir(saveFolder).filePath(QString("run") + runSuffix)};
    for (const QString& path : files) {
        Result<ReplayFile> file = loadReplay(path);
        if (!file || !isSameProject(file->replay.start.rules().project, project)) {
            continue;
        }
        file->replay.label.tester = tester.toStdString();
        QDir().mkpath(folder);
        // A suspended run's file has the same name for every run.
        const QString name =
            path == files.back()
                ? "suspended_" + toQt(hashText(hashOf(file->replay.label.id))) + runSuffix
                : QFileInfo(path).fileName();
        if (const std::optional<Problem> problem =
                updateCopy(QDir(folder).filePath(name), file->replay)) {
            return *problem;
        }
        ++count;
    }
    return count;
}

} // namespace frostline
