#pragma once

#include "core/content/project.h"
#include "core/replay/replay.h"

#include <QStringList>

namespace frostline {

inline constexpr int mostRecentRuns = 200;

/// The folder of a project's profile and run slot. It goes by the project's id, or else by its
/// file. Projects that have no file yet go by their name, since each is given a new id.
QString saveFolderOf(const Project& project, const QString& fileName);

/// A name for a new run's file in the folder, which is made if need be: the time, the seed, and
/// a few letters that tell it from others.
QString newRunPath(const QString& folder, Seed seed);

/// Removes all but the latest of the recent runs. A file that is locked stays.
void pruneRecentRuns();

/// Saves the replay, with the note at its end, among the bug reports. Returns the file's path.
Result<QString> saveBugReport(const Replay& replay, const ReplayNote& note);

/// The bug reports and the recent runs, of all projects.
QStringList ownRunFiles();

/// Copies this project's own runs into the folder, which is made if need be, each with the tester's
/// name in it. The run that is suspended in `saveFolder` goes too. Gives how many there were.
Result<int> exportRuns(const Project& project, const QString& saveFolder, const QString& tester,
                       const QString& folder);

} // namespace frostline
