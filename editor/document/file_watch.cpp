#include "editor/document/file_watch.h"

#include "core/base/hash.h"
#include "core/content/differences.h"
#include "core/content/project_reader.h"
#include "editor/files/files.h"
#include "editor/text/core_text.h"

#include <QDir>

namespace frostline {
namespace {

constexpr int pollMilliseconds = 200;

/// Links to one file share one lock.
std::unique_ptr<QLockFile> lockOfProject(const QString& fileName) {
    const QString folder = userDataFolder("open");
    QDir().mkpath(folder);
    const QString target = realFile(fileName).absoluteFilePath();
    return lockFor(folder + '/' + toQt(hashText(hashOf(target.toStdString()))));
}

} // namespace

FileState fileStateOf(const Document& document) {
    if (document.fileName().isEmpty()) {
        return {};
    }
    if (!QFileInfo::exists(document.fileName())) {
        return {.isMissing = true};
    }
    const Result<std::string> bytes = readFile(document.fileName());
    Result<Project> inFile = bytes ? readProject(*bytes) : bytes.problem();
    if (!inFile) {
        return {.problem = inFile.problem(), .bytes = bytes ? *bytes : ""};
    }
    if (differingPlaces(*inFile, document.savedRules()->project).empty()) {
        return {};
    }
    return {.project = *std::move(inFile)};
}

FileWatch::FileWatch(const Document& document) : document_(document) {
    timer_.setInterval(pollMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &FileWatch::poll);
    connect(&document, &Document::fileNameChanged, this, &FileWatch::follow);
    follow();
}

void FileWatch::follow() {
    claim();
    remindLater();
    if (document_.fileName().isEmpty()) {
        timer_.stop();
    } else {
        timer_.start();
    }
}

void FileWatch::poll() {
    if (isOpenElsewhere_) {
        claim();
    }
    const QFileInfo file(document_.fileName());
    const Stamp stamp{file.canonicalFilePath(), file.size(), file.lastModified(),
                      file.metadataChangeTime()};
    const bool isAtRest = std::exchange(latest_, stamp) == stamp;
    if (isAtRest && std::exchange(reported_, stamp) != stamp) {
        emit touched();
    }
}

void FileWatch::claim() {
    lock_.reset();
    if (!document_.fileName().isEmpty()) {
        lock_ = lockOfProject(document_.fileName());
    }
    const bool isTaken = lock_ && lock_->error() == QLockFile::LockFailedError;
    if (std::exchange(isOpenElsewhere_, isTaken) != isTaken) {
        emit openElsewhereChanged();
    }
}

} // namespace frostline
