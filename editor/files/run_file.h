#pragma once

#include "core/replay/replay_reader.h"

#include <QString>
#include <QStringList>

namespace frostline {

inline constexpr auto runSuffix = ".frostrun";

/// By its name alone.
inline bool isReplayFile(const QString& path) {
    return path.endsWith(runSuffix, Qt::CaseInsensitive);
}

/// The paths, with each folder as the replays in it and below it, by name.
QStringList replayFilesIn(const QStringList& paths);

Result<ReplayFile> loadReplay(const QString& path);
/// Fails if it is damaged anywhere. A last line that was cut off is no damage.
Result<Replay> loadWholeReplay(const QString& path);

/// The run as it began, from the first line alone.
Result<ReplayFile> loadReplayHeader(const QString& path);
/// Writes it whole and atomically, but never over a project.
[[nodiscard]] std::optional<Problem> saveReplay(const QString& path, const Replay& replay);

/// Where play mode keeps the latest runs of all projects. It may not exist yet.
QString recentRunsFolder();
/// Where play mode puts bug reports. It may not exist yet.
QString bugReportsFolder();

} // namespace frostline
