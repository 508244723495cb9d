#pragma once

#include "core/replay/replay.h"
#include "editor/jobs/background_task.h"

#include <QDateTime>
#include <QStringList>

namespace frostline {

/// Where the runs on the Replays screen come from.
struct RunSource {
    /// Folders and files. With none, it is the user's own runs.
    QStringList paths;

    // Both look at the disk.
    QStringList files() const;
    /// Changes whenever a file comes, goes or is written.
    std::size_t stamp() const;
    /// The file's path inside the one folder that is open, or else its name.
    QString nameOf(const QString& file) const;

    friend bool operator==(const RunSource&, const RunSource&) = default;
};

/// What the list says of a run's file.
struct ListedRun {
    QString path;
    QDateTime modified;
    qint64 bytes = 0;
    /// When an opened folder's run was played, since copying changes `modified`.
    QDateTime date;
    bool isBugReport = false;
    /// Absent if the file cannot be read. `notes` then says why.
    std::optional<Seed> seed;
    /// The name in the file, or its bot's, or that of the subfolder that it is in.
    QString tester;
    QString project;
    Outcome outcome = Outcome::Unfinished;
    QString killer;
    int depth = 0;
    int commands = 0;
    QString notes;
    /// As in `ReportGist`.
    QString situation;
};

/// Newest first. It reads only the files that are not `known` as they now are.
std::vector<ListedRun> listRuns(const RunSource& source, const std::vector<ListedRun>& known,
                                const BackgroundTask::Progress& progress);

} // namespace frostline
