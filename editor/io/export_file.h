#pragma once

#include "core/base/problem.h"

#include <QStringList>

namespace frostline {

/// Writes atomically, unless that would replace one of the files that the export was made from, or
/// what is by its name any other project or replay.
[[nodiscard]] std::optional<Problem> writeExport(const QString& path, std::string_view bytes,
                                                 const QStringList& sources);

} // namespace frostline
