#pragma once

#include <string>
#include <vector>

namespace frostline {

using CsvRow = std::vector<std::string>;

/// Text as a cell that no spreadsheet runs as a formula.
std::string textCell(const std::string& text);

/// A whole file as spreadsheets expect it: UTF-8 with a BOM, commas and CRLF.
std::string csvFile(const std::vector<CsvRow>& rows);

/// Cells as a spreadsheet puts them on the clipboard.
std::string tabSeparated(const std::vector<CsvRow>& rows);

} // namespace frostline
