#pragma once

#include "editor/exchange/sheets/sheet_edit.h"

#include <QString>

namespace frostline {

/// The table as a CSV file.
std::string exportSheet(const Project& project, SheetTable table);

/// What a CSV file would make of the project, or the first thing in it that is wrong or ambiguous.
/// `encoding` is a name that QStringDecoder knows, for a file without a byte-order mark.
Result<SheetChanges> importSheet(const Project& project, SheetTable table, std::string_view bytes,
                                 const std::string& encoding = "UTF-8");

/// A refusal or a warning of an import as a spreadsheet's user would look for it:
/// "row 3, column D (hp): …". Its line is the row, and its path the header.
QString sheetProblemLine(const Problem& problem);

} // namespace frostline
