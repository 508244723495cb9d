#include "editor/exchange/sheets/sheet_header.h"

#include "core/base/words.h"
#include "editor/exchange/sheets/cells.h"

#include <algorithm>

namespace frostline {
namespace {

constexpr int lastHeaderRow = 100;
constexpr std::size_t searchedBytes = 1 << 20;

constexpr ProblemKind noHeader{
    "no_header",
    FROSTLINE_TR("None of the first 100 rows is a header with a column “id”. Cells must be "
                 "separated by commas, semicolons or tabs, in the encoding chosen.")};
constexpr ProblemKind missingKey{"missing_column",
                                 FROSTLINE_TR("The table “%1” needs a column “%2”.")};
constexpr ProblemKind repeatedColumn{
    "duplicate_column", FROSTLINE_TR("An earlier column is also “%1”. Keep only one.")};
constexpr ProblemKind unknownColumn{
    "unknown_column", FROSTLINE_TR("The table “%1” has no such column. Start the header "
                                   "with # to have it left out.")};
constexpr ProblemKind foreignColumn{
    "unknown_column",
    FROSTLINE_TR("This is a column of “%2”, not of “%1”. Choose that table, or start the "
                 "header with # to have it left out.")};
constexpr ProblemKind ignoredColumn{
    "ignored_column", FROSTLINE_TR("The table “%1” has no such column, so it is left out."),
    Severity::Warning};

std::string headerWord(const std::string& cell) {
    std::string word = lowerCase(tidied(cell));
    std::ranges::replace(word, ' ', '_');
    return word;
}

std::ptrdiff_t knownCount(const SheetHeader& header) {
    return std::ssize(header.columns) - std::ranges::count(header.columns, nullptr);
}

/// The first row with an `id`, if cells are separated in this way.
SheetHeader candidate(const Sheet& sheet, std::string_view text, char separator) {
    SheetHeader header{.dialect = {separator}};
    const auto visit = [&](int row, const CsvRow& cells) {
        if (std::ranges::count(cells, std::string("id"), headerWord) > 0) {
            header.row = row;
            header.cells = cells;
        }
        return header.row == 0 && row < lastHeaderRow;
    };
    // Text that cannot be read in this way has no header in it.
    std::ignore = readCsv(text.substr(0, searchedBytes), {separator, true, Quotes::Lenient}, visit);
    for (const std::string& cell : header.cells) {
        header.columns.push_back(sheet.column(headerWord(cell)));
    }
    return header;
}

/// A row that is too wide is never looked at, and may be the header.
Problem whyNoHeader(std::string_view text) {
    for (const char separator : {',', ';', '\t'}) {
        const std::optional<Problem> problem =
            readCsv(text.substr(0, searchedBytes), {separator, true, Quotes::Lenient},
                    [](int row, const CsvRow&) { return row < lastHeaderRow; });
        if (problem && problem->kind.code == "too_many_columns") {
            return *problem;
        }
    }
    return Problem{noHeader};
}

/// Spaces round cells are text, unless the header has them too.
bool isPadded(const SheetHeader& header, std::string_view text) {
    CsvRow exact;
    const auto visit = [&](int row, const CsvRow& cells) {
        exact = cells;
        return row < header.row;
    };
    std::ignore = readCsv(text, {header.dialect.separator, false, Quotes::Lenient}, visit);
    return exact != header.cells;
}

/// Some programs quote the cells of a tab-separated file as they would in CSV, and others write
/// them as typed. The first kind shows in a quoted header, or in a quoted comma or quotation mark.
Quotes quotesOfTabbedText(const SheetHeader& header, std::string_view text) {
    const auto showsQuoting = [](const std::string& cell) {
        return cell.starts_with('"') && cell.ends_with('"') &&
               (cell.substr(1, cell.size() - 2).find_first_of(",;\"") != cell.npos ||
                cell == "\"\"");
    };
    bool isQuoted = false;
    const auto visit = [&](int row, const CsvRow& cells) {
        isQuoted = row == header.row ? std::ranges::count(cells, std::string("id"), headerWord) == 0
                                     : std::ranges::any_of(cells, showsQuoting);
        return !isQuoted;
    };
    std::ignore = readCsv(text, {'\t', true, Quotes::AsTyped}, visit);
    const auto readOn = [](int, const CsvRow&) { return true; };
    return isQuoted && !readCsv(text, header.dialect, readOn) ? Quotes::Strict : Quotes::AsTyped;
}

Problem unknownColumnProblem(const Sheet& sheet, const SheetHeader& header,
                             const std::string& word) {
    const std::string table(keyOf(sheet.table()));
    for (const EnumName& name : namesOf(sheet.table())) {
        const Sheet other(*enumFromKey<SheetTable>(name.key));
        const auto fits = [&](const std::string& cell) {
            return other.column(headerWord(cell)) != nullptr;
        };
        // The later sheets' columns, such as `price`, may well be a designer's own.
        if (other.column(word) != nullptr &&
            (other.table() <= SheetTable::Items || std::ranges::all_of(header.cells, fits))) {
            return {.kind = foreignColumn, .arguments = {table, std::string(name.key)}};
        }
    }
    std::vector<std::string> absent;
    for (const SheetColumn& column : sheet.columns()) {
        if (std::ranges::count(header.columns, &column) == 0) {
            absent.push_back(column.header);
        }
    }
    const std::string meant = nearestWord(word, absent);
    return {.kind = meant.empty() ? ignoredColumn : unknownColumn,
            .arguments = {table},
            .suggestion = meant};
}

std::optional<Problem> columnProblem(const Sheet& sheet, const SheetHeader& header, int index) {
    const SheetColumn* column = header.columns[index];
    if (column == nullptr) {
        const std::string word = headerWord(header.cells[index]);
        return word.empty() || word.starts_with('#')
                   ? std::nullopt
                   : std::optional(unknownColumnProblem(sheet, header, word));
    }
    if (std::count(header.columns.begin(), header.columns.begin() + index, column) > 0) {
        return Problem{.kind = repeatedColumn, .arguments = {column->header}};
    }
    return std::nullopt;
}

Result<SheetHeader> checked(const Sheet& sheet, SheetHeader header) {
    for (int index = 0; index < std::ssize(header.cells); ++index) {
        if (std::optional<Problem> problem = columnProblem(sheet, header, index)) {
            problem->path = {header.cells[index]};
            problem->place = {header.row, index + 1};
            if (problem->isError()) {
                return *problem;
            }
            header.warnings.push_back(*problem);
        }
    }
    for (const SheetColumn& column : sheet.columns()) {
        if (column.isKey() && std::ranges::count(header.columns, &column) == 0) {
            return Problem{.kind = missingKey,
                           .arguments = {std::string(keyOf(sheet.table())), column.header},
                           .place = {header.row}};
        }
    }
    return header;
}

} // namespace

Result<SheetHeader> findHeader(const Sheet& sheet, std::string_view text) {
    SheetHeader header = std::ranges::max(
        {candidate(sheet, text, ','), candidate(sheet, text, ';'), candidate(sheet, text, '\t')},
        {}, knownCount);
    if (header.row == 0) {
        return whyNoHeader(text);
    }
    header.dialect.isPadded = isPadded(header, text);
    if (header.dialect.separator == '\t') {
        header.dialect.quotes = quotesOfTabbedText(header, text);
    }
    while (tidied(header.cells.back()).empty()) {
        header.cells.pop_back();
        header.columns.pop_back();
    }
    return checked(sheet, std::move(header));
}

} // namespace frostline
