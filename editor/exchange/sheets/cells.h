#pragma once

#include "editor/exchange/sheets/sheet.h"

namespace frostline {

/// What a cell says. It is empty where the row lacks the field, as vermin lack `intents.count`.
std::string cellText(const Project& project, const Path& row, const SheetColumn& column);

/// The same for a spreadsheet: an apostrophe leads text that it would take for a formula, a number
/// or a date.
std::string spreadsheetCell(const Project& project, const Path& row, const SheetColumn& column);

/// The text of a spreadsheet's cell, less such an apostrophe. Refuses its error values.
Result<std::string> fromSpreadsheet(const std::string& cell);

/// With ordinary letters and digits for full-width ones, and no spaces round it.
std::string tidied(const std::string& text);

bool isNumber(const Field& field);

/// Whether an empty cell is a value of the column, as it is of a name but not of a number.
bool mayBeEmpty(const SheetColumn& column);

/// What the column's leaf becomes when its cell says `text`. Takes numbers as spreadsheets write
/// them, and refuses those that could be read in two ways.
Result<Leaf> parseCell(const SheetColumn& column, const std::string& text, const Leaf& current);

} // namespace frostline
