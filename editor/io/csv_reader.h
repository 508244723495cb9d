#pragma once

#include "core/base/problem.h"
#include "editor/io/csv.h"

#include <functional>

namespace frostline {

inline constexpr int maxCsvColumns = 256;

struct CsvDialect {
    char separator = ',';
    /// Whether spaces round a cell, outside any quotes, are padding rather than text.
    bool isPadded = false;
    /// Whether a quote may stand bare inside a cell, as it does on a spreadsheet's clipboard.
    bool allowsBareQuotes = false;
};

/// Takes a row's number, from 1, and its cells, of which a blank line has none. False ends the
/// reading.
using CsvVisitor = std::function<bool(int number, const CsvRow& cells)>;

/// Reads UTF-8 text a row at a time. A problem's line and column are the row and column that a
/// spreadsheet would show.
[[nodiscard]] std::optional<Problem> readCsv(std::string_view text, const CsvDialect& dialect,
                                             const CsvVisitor& visit);

} // namespace frostline
