#pragma once

#include "core/content/strict_json.h"

#include <QString>

namespace frostline {

// The problems of these functions give the cause; the caller names the file.

/// The whole file. One past the size limit is refused without being read.
Result<std::string> readFile(const QString& path, std::size_t mostBytes = maxFileBytes);

/// Replaces the file in one step, or leaves it as it was and says why.
[[nodiscard]] std::optional<Problem> writeFileAtomically(const QString& path,
                                                         std::string_view bytes);

} // namespace frostline
