#pragma once

#include "editor/exchange/csv_reader.h"
#include "editor/exchange/sheets/sheet.h"

namespace frostline {

/// The row of a file that names its columns.
struct SheetHeader {
    CsvDialect dialect;
    int row = 0;
    CsvRow cells;
    /// The sheet's column for each cell; null for one that is left out.
    std::vector<const SheetColumn*> columns;
    Problems warnings;
};

/// Finds the header below any title, and with it the separator. A column of the designer's own is
/// left out with a warning, or in silence if its header starts with `#`; one that looks like a
/// slip is refused. The result must not outlive the sheet.
Result<SheetHeader> findHeader(const Sheet& sheet, std::string_view text);

} // namespace frostline
