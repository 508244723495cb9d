#include "editor/exchange/sheets/sheet_file.h"

#include "core/base/words.h"
#include "core/content/references.h"
#include "core/content/strict_json.h"
#include "editor/exchange/sheets/cells.h"
#include "editor/exchange/sheets/sheet_header.h"
#include "editor/exchange/sheets/spreadsheet_habits.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <set>

namespace frostline {
namespace {

struct SheetFile {
    Q_DECLARE_TR_FUNCTIONS(SheetFile)
};

constexpr std::size_t mostRows = 100'000;
/// A spreadsheet has no more, blank or not.
constexpr int lastRow = 1'048'576;

constexpr ProblemKind tooLong{"too_many_rows",
                              FROSTLINE_TR("The sheet has more than the limit of 100,000 rows.")};
constexpr ProblemKind unknownEncoding{
    "unknown_encoding",
    FROSTLINE_TR("“%1” is not a known encoding. Some that are: UTF-8, UTF-16, Shift_JIS, "
                 "windows-1252.")};
constexpr ProblemKind wrongEncoding{
    "bad_encoding",
    FROSTLINE_TR("The file is not %1 text. Save it as “CSV UTF-8”, or name its encoding, "
                 "such as Shift_JIS or UTF-16 (--encoding on the command line).")};
constexpr ProblemKind workbook{
    "bad_encoding",
    FROSTLINE_TR("This is a workbook or another ZIP file. Save the sheet as “CSV UTF-8”.")};
constexpr ProblemKind lostLetters{
    "bad_encoding",
    FROSTLINE_TR("“%1” has question marks in place of its letters: the sheet was saved in an "
                 "encoding that lacks them, as windows-1252 lacks Japanese. Save the "
                 "original sheet again, as “CSV UTF-8”.")};
constexpr ProblemKind noId{"missing_id", FROSTLINE_TR("The row has values, but no id.")};
constexpr ProblemKind repeatedRow{"duplicate_id",
                                  FROSTLINE_TR("“%1” is in row %2 as well. Keep only one.")};
constexpr ProblemKind noSuchOwner{
    "unknown_id",
    FROSTLINE_TR("The project has no “%1” for this row to go in. Make or import that first.")};
constexpr ProblemKind beyondHeader{
    "no_header", FROSTLINE_TR("“%1” has no header above it. If a cell of this row holds "
                              "the separator, put it in quotation marks.")};
constexpr ProblemKind noLongerVermin{
    "gains_intents", FROSTLINE_TR("“%1” was vermin. It now has Intents, and so opens a battle."),
    Severity::Warning};

/// A byte-order mark overrules the encoding that is named.
Result<QString> decoded(std::string_view bytes, const std::string& encoding) {
    constexpr auto flags = QStringDecoder::Flag::Stateless;
    const QByteArrayView data(bytes.data(), std::ssize(bytes));
    const std::optional<QStringDecoder::Encoding> marked = QStringDecoder::encodingForData(data);
    QStringDecoder decoder =
        marked ? QStringDecoder(*marked, flags) : QStringDecoder(encoding.c_str(), flags);
    if (encoding.empty() || !decoder.isValid()) {
        return Problem{.kind = unknownEncoding, .arguments = {encoding}};
    }
    QString text = decoder(data);
    if (decoder.hasError()) {
        return Problem{.kind = wrongEncoding, .arguments = {marked ? decoder.name() : encoding}};
    }
    return text;
}

bool isBlank(const std::string& cell) {
    return cell.find_first_not_of(' ') == std::string::npos || tidied(cell).empty();
}

/// Applies the rows below a header.
class RowReader {
public:
    /// `keepsJapanese` is whether the file shows that its encoding has room for Japanese.
    RowReader(const Project& project, const Sheet& sheet, const SheetHeader& header,
              bool keepsJapanese)
        : before_(project), sheet_(sheet), header_(header), keepsJapanese_(keepsJapanese),
          tables_(sheet.tablesIn(project)), edit_(project) {
        for (const Problem& warning : header.warnings) {
            edit_.warn(warning);
        }
    }

    std::optional<Problem> read(int number, const CsvRow& cells) {
        number_ = number;
        if (number > lastRow) {
            return Problem{tooLong};
        }
        if (number <= header_.row || std::ranges::all_of(cells, isBlank)) {
            return std::nullopt;
        }
        const Result<Path> row = rowOf(cells);
        if (!row) {
            return row.problem();
        }
        const bool wasVermin = isVermin(*row);
        std::optional<Problem> problem = claim(*row);
        for (std::size_t index = 0; index < cells.size() && !problem; ++index) {
            problem = at(index, readCell(*row, index, cells[index]));
        }
        if (wasVermin && !isVermin(*row)) {
            edit_.warn({.kind = noLongerVermin, .arguments = {(*row)[1]}, .place = {number}});
        }
        return problem;
    }

    SheetChanges finish() && { return std::move(edit_).finish(); }

private:
    std::optional<Problem> at(std::size_t index, std::optional<Problem> problem) const {
        if (problem) {
            problem->path = index < header_.cells.size() ? Path{header_.cells[index]} : Path();
            problem->place = {number_, static_cast<int>(index) + 1};
        }
        return problem;
    }

    std::size_t indexOf(std::string_view key) const {
        return std::ranges::find(header_.columns, sheet_.column(key)) - header_.columns.begin();
    }

    bool isVermin(const Path& row) const {
        const auto enemy = row[0] == "enemies" ? edit_.project().enemies.find(row[1]) : nullptr;
        return enemy && !enemy->intents;
    }

    /// Spreadsheets capitalise words as they are typed, so that does not make an id another.
    Result<std::string> keyIn(std::string_view column, const CsvRow& cells,
                              const std::function<bool(const std::string&)>& isKnown) const {
        const std::size_t index = indexOf(column);
        const Result<std::string> cell = fromSpreadsheet(index < cells.size() ? cells[index] : "");
        if (!cell) {
            return *at(index, cell.problem());
        }
        for (const std::string& key : {*cell, lowerCase(tidied(*cell))}) {
            if (isKnown(key)) {
                return key;
            }
        }
        return isBlank(*cell) ? Result<std::string>(*at(index, Problem{noId})) : tidied(*cell);
    }

    Result<Path> tableOf(const CsvRow& cells) const {
        if (sheet_.keyCount() == 1) {
            return sheet_.root();
        }
        const std::string& column = sheet_.columns().front().header;
        const Result<std::string> owner =
            keyIn(column, cells, [&](const std::string& key) { return tables_.contains(key); });
        if (!owner || tables_.contains(*owner)) {
            return owner ? Result(tables_.at(*owner)) : owner.problem();
        }
        // No sheet lists the named tables themselves, so their first row makes them.
        if (Path part = Path::parse(*owner); sheet_.root() == Path{"tables"} && part.size() == 3 &&
                                             part[0] == "tables" && fieldAt(part) != nullptr &&
                                             !fieldAt(part)->refersTo.empty() &&
                                             !newIdProblem(before_, {"tables"}, part[1])) {
            return part;
        }
        std::vector<std::string> owners;
        for (const auto& [known, table] : tables_) {
            owners.push_back(known);
        }
        return *at(indexOf(column), Problem{.kind = noSuchOwner,
                                            .arguments = {*owner},
                                            .suggestion = nearestWord(*owner, owners)});
    }

    Result<Path> rowOf(const CsvRow& cells) const {
        const Result<Path> table = tableOf(cells);
        const Result<std::string> id =
            !table ? table.problem() : keyIn("id", cells, [&](const std::string& key) {
                return Node(before_).at(*table / key) ||
                       Reference{.tables = fieldAt(*table)->refersTo, .id = key}.resolve(before_);
            });
        return id ? Result(*table / *id) : id.problem();
    }

    std::optional<Problem> claim(const Path& row) {
        const auto [first, isFirst] = rowNumbers_.emplace(row, number_);
        if (!isFirst) {
            return at(indexOf("id"),
                      Problem{.kind = repeatedRow,
                              .arguments = {row.back(), std::to_string(first->second)}});
        }
        if (rowNumbers_.size() > mostRows) {
            return Problem{tooLong};
        }
        return Node(before_).at(row) ? std::nullopt : at(indexOf("id"), edit_.addRow(row));
    }

    std::optional<Problem> readCell(const Path& row, std::size_t index, const std::string& cell) {
        if (index >= header_.cells.size() || isBlank(header_.cells[index])) {
            return isBlank(cell)
                       ? std::nullopt
                       : std::optional(Problem{.kind = beyondHeader, .arguments = {cell}});
        }
        const SheetColumn* column = header_.columns[index];
        if (column == nullptr || column->isKey()) {
            return std::nullopt;
        }
        const Result<std::string> text = fromSpreadsheet(cell);
        if (text && isGarbled(row, *column, toQt(*text))) {
            return Problem{.kind = lostLetters, .arguments = {*text}};
        }
        return text ? edit_.setCell(row, *column, *text) : text.problem();
    }

    /// Japanese that was edited in the sheet has no earlier text to be recognised by.
    bool isGarbled(const Path& row, const SheetColumn& column, const QString& text) const {
        if (!text.contains('?')) {
            return false;
        }
        const QString before = toQt(cellText(before_, row, column));
        const bool isForJapanese =
            column.holds == SheetColumn::Holds::Japanese || hasJapanese(before);
        return hasLostLetters(before, text) ||
               (isForJapanese && !keepsJapanese_ && text != before &&
                (text == "?" || text.contains("??")));
    }

    const Project& before_;
    const Sheet& sheet_;
    const SheetHeader& header_;
    bool keepsJapanese_;
    std::map<std::string, Path> tables_;
    SheetEdit edit_;
    std::map<Path, int> rowNumbers_;
    int number_ = 0;
};

QString columnLetters(int number) {
    QString letters;
    for (; number > 0; number = (number - 1) / 26) {
        letters.prepend(QChar('A' + (number - 1) % 26));
    }
    return letters;
}

} // namespace

std::string exportSheet(const Project& project, SheetTable table) {
    const Sheet sheet(table);
    std::vector<CsvRow> rows(1);
    for (const SheetColumn& column : sheet.columns()) {
        rows.front().push_back(column.header);
    }
    for (const Path& row : sheet.rows(project)) {
        CsvRow& cells = rows.emplace_back();
        for (const SheetColumn& column : sheet.columns()) {
            cells.push_back(spreadsheetCell(project, row, column));
        }
    }
    return csvFile(rows);
}

Result<SheetChanges> importSheet(const Project& project, SheetTable table, std::string_view bytes,
                                 const std::string& encoding) {
    if (bytes.starts_with("PK\3\4")) {
        return Problem{workbook};
    }
    const Result<QString> letters =
        bytes.size() > maxFileBytes ? fileTooLargeProblem() : decoded(bytes, encoding);
    if (!letters) {
        return letters.problem();
    }
    const std::string text(withoutBom(letters->toStdString()));
    const Sheet sheet(table);
    const Result<SheetHeader> header = findHeader(sheet, text);
    if (!header) {
        return header.problem();
    }
    RowReader reader(project, sheet, *header, hasJapanese(*letters));
    std::optional<Problem> refusal;
    const std::optional<Problem> unreadable =
        readCsv(text, header->dialect, [&](int number, const CsvRow& cells) {
            refusal = reader.read(number, cells);
            return !refusal;
        });
    if (refusal || unreadable) {
        return refusal ? *refusal : *unreadable;
    }
    return std::move(reader).finish();
}

QString sheetProblemLine(const Problem& problem) {
    QString message = problemMessage(problem);
    if (problem.place.line == 0) {
        return message;
    }
    const QString row = QString::number(problem.place.line);
    if (problem.place.column == 0) {
        return SheetFile::tr("row %1: %2").arg(row, message);
    }
    const QString column = columnLetters(problem.place.column);
    const QString header = toQt(problem.path.toString()).simplified().left(60);
    return header.isEmpty()
               ? SheetFile::tr("row %1, column %2: %3").arg(row, column, message)
               : SheetFile::tr("row %1, column %2 (%3): %4").arg(row, column, header, message);
}

} // namespace frostline
