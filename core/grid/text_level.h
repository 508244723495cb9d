#pragma once

#include "core/base/problem.h"
#include "core/content/level.h"
#include "core/grid/terrain.h"

#include <string_view>

namespace frostline {

/// Reads UTF-8 text with one row a line. CRLF, a BOM and blank lines around the map are fine; a
/// space, or the missing end of a short row, is wall. A problem has its line and column.
Result<Terrain> parseTextLevel(std::string_view text);

/// Reads the same as a level's rows, which may hold groups and a vault's `?`. They come filled out.
Result<std::vector<std::string>> parseTextRows(std::string_view text);

/// The rows with `#` for each space and for the missing end of each short row.
std::vector<std::string> filledOut(std::vector<std::string> rows);

} // namespace frostline
