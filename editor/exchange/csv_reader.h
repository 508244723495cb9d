#pragma once

#include "core/base/problem.h"
#include "editor/exchange/csv.h"

#include <functional>

namespace frostline {

inline constexpr int maxCsvColumns = 256;

/// What a quotation mark in a cell means.
enum class Quotes {
    /// It opens or closes a quoted cell, or is doubled inside one.
    Strict,
    /// The same, but one that is out of place is text. For looking at a file of unknown dialect.
    Lenient,
    /// It is text, unless its cell holds a separator or a line break: only such cells are quoted on
    /// a spreadsheet's clipboard.
    AsTyped
};

struct CsvDialect {
    char separator = ',';
    /// Whether spaces round a cell, outside any quotes, are padding rather than text.
    bool isPadded = false;
    Quotes quotes = Quotes::Strict;
};

/// Takes a row's number, from 1, and its cells, of which a blank line has none. False ends the
/// reading.
using CsvVisitor = std::function<bool(int number, const CsvRow& cells)>;

/// Reads UTF-8 text a row at a time. A problem's line and column are the row and column that a
/// spreadsheet would show.
[[nodiscard]] std::optional<Problem> readCsv(std::string_view text, const CsvDialect& dialect,
                                             const CsvVisitor& visit);

} // namespace frostline
