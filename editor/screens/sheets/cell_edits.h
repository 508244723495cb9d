#pragma once

#include "editor/document/document.h"
#include "editor/exchange/csv.h"
#include "editor/exchange/sheets/sheet_edit.h"

namespace frostline {

// Edits of many cells at once, each of them all or nothing. A refusal's path is its cell's.

struct SheetCell {
    Path row;
    const SheetColumn* column = nullptr;
};

/// Rows and columns in the order in which they are shown.
struct SheetBlock {
    std::vector<Path> rows;
    std::vector<const SheetColumn*> columns;
};

/// Gives the text to each cell whose row has that field. For numbers, `+=2`, `-=2` and `*=1.1`
/// work on what each holds.
Result<SheetChanges> filled(const Project& project, const std::vector<SheetCell>& cells,
                            const std::string& text);

/// Text for the clipboard.
std::string copied(const Project& project, const SheetBlock& block, bool withHeaders);

/// The rows and cells of text from the clipboard.
Result<std::vector<CsvRow>> clipboardCells(std::string_view text);

/// Puts cells from the clipboard into the top left of `room`, which they must fit.
Result<SheetChanges> pasted(const Project& project, const SheetBlock& room,
                            const std::vector<CsvRow>& cells);

/// Makes the changes one step of the history.
void applyChanges(Document& document, const Sheet& sheet, const SheetChanges& changes,
                  const QString& name);

} // namespace frostline
