#include "editor/screens/sheets/cell_edits.h"

#include "editor/exchange/csv_reader.h"
#include "editor/exchange/sheets/cells.h"
#include "editor/text/core_text.h"

#include <cmath>

namespace frostline {
namespace {

constexpr std::size_t mostPastedRows = 100'000;

constexpr ProblemKind doesNotFit{
    "paste_too_large",
    FROSTLINE_TR("The clipboard has %1 × %2 cells, and there is room for %3 × %4 from "
                 "here. To add rows, copy the header with its “id” too.")};
constexpr ProblemKind tooMuch{
    "too_many_rows", FROSTLINE_TR("The clipboard has more than the limit of 100,000 rows.")};

/// The result of a sum such as `*=1.1` on a number; any other text as it is.
std::string workedOut(const std::string& typed, const Leaf& current) {
    const QString text = toQt(tidied(typed));
    const auto* whole = std::get_if<int>(&current);
    const auto* decimal = std::get_if<Decimal>(&current);
    bool hasOperand = false;
    const double operand = text.mid(2).toDouble(&hasOperand);
    if (!hasOperand || (whole == nullptr && decimal == nullptr) ||
        !QStringList{"+=", "-=", "*="}.contains(text.left(2))) {
        return typed;
    }
    const double value = whole != nullptr ? *whole : decimal->toDouble();
    const double result =
        text[0] == '*' ? value * operand : value + (text[0] == '+' ? operand : -operand);
    return QString::number(whole != nullptr ? std::round(result) : result, 'g', 15).toStdString();
}

Problem at(const SheetCell& cell, Problem problem) {
    problem.path = cell.row / cell.column->header;
    problem.place = {};
    return problem;
}

} // namespace

Result<SheetChanges> filled(const Project& project, const std::vector<SheetCell>& cells,
                            const std::string& text) {
    SheetEdit edit(project);
    for (const SheetCell& cell : cells) {
        const Node node = Node(project).at(cellPath(cell.row, *cell.column));
        if (!node) {
            continue;
        }
        if (auto problem = edit.setCell(cell.row, *cell.column, workedOut(text, node.leaf()))) {
            return at(cell, *problem);
        }
    }
    return std::move(edit).finish();
}

std::string copied(const Project& project, const SheetBlock& block, bool withHeaders) {
    std::vector<CsvRow> rows;
    if (withHeaders) {
        CsvRow& headers = rows.emplace_back();
        for (const SheetColumn* column : block.columns) {
            headers.push_back(column->header);
        }
    }
    for (const Path& row : block.rows) {
        CsvRow& cells = rows.emplace_back();
        for (const SheetColumn* column : block.columns) {
            cells.push_back(spreadsheetCell(project, row, *column));
        }
    }
    return tabSeparated(rows);
}

Result<std::vector<CsvRow>> clipboardCells(std::string_view text) {
    std::vector<CsvRow> rows;
    const auto keep = [&](int, const CsvRow& cells) {
        // An empty cell of a single column is a blank line.
        rows.push_back(cells.empty() ? CsvRow(1) : cells);
        return rows.size() <= mostPastedRows;
    };
    if (const auto problem = readCsv(text, {.separator = '\t', .quotes = Quotes::AsTyped}, keep)) {
        return *problem;
    }
    if (rows.size() > mostPastedRows) {
        return Problem{tooMuch};
    }
    return rows;
}

Result<SheetChanges> pasted(const Project& project, const SheetBlock& room,
                            const std::vector<CsvRow>& cells) {
    std::size_t width = 0;
    for (const CsvRow& row : cells) {
        width = std::max(width, row.size());
    }
    if (cells.size() > room.rows.size() || width > room.columns.size()) {
        return Problem{.kind = doesNotFit,
                       .arguments = {std::to_string(cells.size()), std::to_string(width),
                                     std::to_string(room.rows.size()),
                                     std::to_string(room.columns.size())}};
    }
    SheetEdit edit(project);
    for (std::size_t down = 0; down < cells.size(); ++down) {
        for (std::size_t across = 0; across < cells[down].size(); ++across) {
            const SheetCell cell{room.rows[down], room.columns[across]};
            const Result<std::string> text = fromSpreadsheet(cells[down][across]);
            if (auto problem =
                    text ? edit.setCell(cell.row, *cell.column, *text) : text.problem()) {
                return at(cell, *problem);
            }
        }
    }
    return std::move(edit).finish();
}

void applyChanges(Document& document, const Sheet& sheet, const SheetChanges& changes,
                  const QString& name) {
    if (changes.empty()) {
        return;
    }
    Step step{name, sheet.scope()};
    if (changes.cells.empty()) {
        step.placeAfter = changes.addedRows.front();
    } else {
        const CellChange& first = changes.cells.front();
        step.placeAfter = cellPath(first.row, *sheet.column(first.header));
    }
    step.placeBefore = document.node(step.placeAfter) ? step.placeAfter : sheet.root();
    if (changes.cells.size() == 1 && changes.addedRows.empty()) {
        step.path = step.placeAfter.prefix(2);
    }
    document.apply(step, changes.project);
}

} // namespace frostline
