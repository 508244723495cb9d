#pragma once

#include "core/content/strict_json.h"

#include <QFileInfo>
#include <QLockFile>

#include <memory>
#include <system_error>

namespace frostline {

/// A folder among the user's own data, where git does not see it. It may not exist yet.
QString userDataFolder(const QString& name);

/// The file that the path leads to through any links. One that does not exist stays as it is named.
QFileInfo realFile(const QString& path);

/// Tries to lock the file against other windows, in this process or another: see `isLocked` of
/// the result. A lock that no running process holds does not count, whichever machine left it.
std::unique_ptr<QLockFile> lockFor(const QString& path, int waitMilliseconds = 0);

// The problems of these functions give the cause; the caller names the file.

/// The whole file. One past the size limit is refused without being read.
Result<std::string> readFile(const QString& path, std::size_t mostBytes = maxFileBytes);

/// Replaces the file in one step, or leaves it as it was and says why. It keeps the file's
/// permissions, and its group and owner as far as this user may give them.
[[nodiscard]] std::optional<Problem> writeFileAtomically(const QString& path,
                                                         std::string_view bytes);

/// Waits until the disk has all that was written to the open file. A network share or a quota may
/// refuse only now what it accepted from `write`.
[[nodiscard]] std::error_code syncToDisk(const QFileDevice& file);
/// The same for the file's name, after it was created or renamed.
[[nodiscard]] std::error_code syncFolderOf(const QString& path);

} // namespace frostline
