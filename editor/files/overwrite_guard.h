#pragma once

#include "core/base/problem.h"

#include <QStringList>

namespace frostline {

enum class FileKind { Project, Replay, Export };

/// Why a file of this kind must not be written to the path: a project or a replay is there, and is
/// of another kind. What the file holds tells, even if it is damaged, and else its name.
std::optional<Problem> overwriteProblem(const QString& path, FileKind written);

/// The same for an export, which also leaves alone the files that it was made from.
std::optional<Problem> exportProblem(const QString& path, const QStringList& sources);

/// Writes atomically, unless there is an `exportProblem`.
[[nodiscard]] std::optional<Problem> writeExport(const QString& path, std::string_view bytes,
                                                 const QStringList& sources);

} // namespace frostline
