#include "editor/exchange/sheets/cells.h"

#include "core/base/words.h"
#include "core/content/leaf_json.h"
#include "editor/exchange/csv.h"
#include "editor/exchange/sheets/spreadsheet_habits.h"
#include "editor/text/core_text.h"
#include "editor/text/typed_leaf.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <cmath>

namespace frostline {
namespace {

using Holds = SheetColumn::Holds;

constexpr ProblemKind errorValue{
    "spreadsheet_error",
    FROSTLINE_TR("%1 is a spreadsheet's error, not a value. Mend the formula there.")};
constexpr ProblemKind ambiguousNumber{
    "ambiguous_number",
    FROSTLINE_TR("“%1” could be %2 or a number with three decimal places. Write it "
                 "without a thousands separator, or with fewer decimal places.")};
constexpr ProblemKind wholePercentage{
    "ambiguous_number", FROSTLINE_TR("“%1” is a percentage, but this column holds whole numbers.")};

/// Whether a spreadsheet would keep something other than this text. On the clipboard, a quotation
/// mark that is left open would join its cell to a later one.
bool needsApostrophe(const std::string& text) {
    const bool opensQuote = text.starts_with('"') && std::ranges::count(text, '"') % 2 == 1;
    return opensQuote || looksLikeValue(toQt(tidied(text))) || isSpreadsheetError(toQt(text)) ||
           textCell(text) != text;
}

/// Tags that a list with commas would not bring back are written as JSON.
std::string tagsText(const Field& field, const Leaf& tags) {
    const QString list = leafText(tags);
    return *parseLeaf(field, list, tags) == tags && !list.startsWith('[')
               ? list.toStdString()
               : leafToJson(field, tags).dump();
}

/// The number with a decimal point, and no thousands separators.
Result<QString> plainNumber(const Field& field, QString text) {
    static const QRegularExpression grouped(
        R"(^[-+]?[1-9]\d{0,2}([,.' \x{a0}\x{202f}\x{2019}])\d{3}((?:\1\d{3}){0,3}(?:(?!\1)[.,]\d+)?)$)");
    const QRegularExpressionMatch match = grouped.match(text);
    const QString separator = match.captured(1);
    const bool mayBeDecimal =
        (separator == "," || separator == ".") && match.capturedLength(2) == 0;
    if (mayBeDecimal && (separator == "," || field.kind == FieldKind::Integer)) {
        return Problem{
            .kind = ambiguousNumber,
            .arguments = {text.toStdString(), QString(text).remove(separator).toStdString()}};
    }
    if (match.hasMatch() && !mayBeDecimal) {
        text.remove(separator);
    }
    return text.replace(',', '.');
}

Result<Leaf> parseNumber(const Field& field, const std::string& cell, const Leaf& current) {
    const QString text = toQt(tidied(cell));
    const bool isPercentage = text.endsWith('%');
    const Result<QString> plain =
        plainNumber(field, isPercentage ? text.chopped(1).trimmed() : text);
    if (!plain) {
        return plain.problem();
    }
    bool isValid = false;
    const double number = plain->toDouble(&isValid);
    if (!isValid || !std::isfinite(number)) {
        return leafFromJson(field, cell, {});
    }
    if (isPercentage && field.kind == FieldKind::Integer) {
        return Problem{.kind = wholePercentage, .arguments = {cell}};
    }
    return parseLeaf(field, QString::number(isPercentage ? number / 100 : number, 'g', 15),
                     current);
}

/// One number is read as in any other column of numbers.
Result<Leaf> parseCurveCell(const Field& field, const std::string& cell, const Leaf& current) {
    if (tidied(cell).find(':') != cell.npos) {
        return parseLeaf(field, toQt(cell), current);
    }
    Field whole;
    whole.kind = FieldKind::Integer;
    const Result<Leaf> number = parseNumber(whole, cell, 0);
    return number ? Leaf(Curve(std::get<int>(*number))) : number;
}

} // namespace

std::string cellText(const Project& project, const Path& row, const SheetColumn& column) {
    if (column.isKey()) {
        return column.holds == Holds::Owner ? ownerOf(row.parent()) : row.back();
    }
    const Node node = Node(project).at(row).at(column.keys);
    if (!node) {
        return {};
    }
    const Leaf leaf = node.leaf();
    if (const auto* local = std::get_if<LocalText>(&leaf)) {
        return column.holds == Holds::Japanese ? local->ja : local->en;
    }
    if (const auto* text = std::get_if<std::string>(&leaf)) {
        return column.field->kind == FieldKind::Properties && *text == "{}" ? "" : *text;
    }
    return column.field->kind == FieldKind::Tags ? tagsText(*column.field, leaf)
                                                 : leafText(leaf).toStdString();
}

std::string spreadsheetCell(const Project& project, const Path& row, const SheetColumn& column) {
    const std::string text = cellText(project, row, column);
    const FieldKind kind = column.isKey() ? FieldKind::Text : column.field->kind;
    if (kind == FieldKind::Colour || kind == FieldKind::Flag) {
        return textCell(text);
    }
    const bool isText = kind == FieldKind::Curve ? text.find(':') != text.npos
                                                 : column.isKey() || !isNumber(*column.field);
    return isText && needsApostrophe(text) ? '\'' + text : text;
}

Result<std::string> fromSpreadsheet(const std::string& cell) {
    if (isSpreadsheetError(toQt(cell))) {
        return Problem{.kind = errorValue, .arguments = {cell}};
    }
    return cell.starts_with('\'') && needsApostrophe(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string tidied(const std::string& text) {
    return toQt(fullWidthToAscii(text)).trimmed().toStdString();
}

bool isNumber(const Field& field) {
    return field.kind == FieldKind::Integer || field.kind == FieldKind::Decimal;
}

bool mayBeEmpty(const SheetColumn& column) {
    using enum FieldKind;
    constexpr FieldKind neverEmpty[] = {Integer, Decimal, Flag, Choice, Colour, Curve};
    return std::ranges::count(neverEmpty, column.field->kind) == 0;
}

Result<Leaf> parseCell(const SheetColumn& column, const std::string& text, const Leaf& current) {
    const Field& field = *column.field;
    switch (field.kind) {
    case FieldKind::Integer:
    case FieldKind::Decimal:
        return parseNumber(field, text, current);
    case FieldKind::LocalText: {
        LocalText local = std::get<LocalText>(current);
        (column.holds == Holds::Japanese ? local.ja : local.en) = text;
        return Leaf(local);
    }
    case FieldKind::Choice:
    case FieldKind::Flag:
    case FieldKind::Reference:
        return parseLeaf(field, toQt(lowerCase(tidied(text))), current);
    case FieldKind::Colour:
        return parseLeaf(field, toQt(tidied(text)), current);
    case FieldKind::Tags: {
        Result<Leaf> json = leafFromText(field, text, {});
        return json ? json : parseLeaf(field, toQt(text), current);
    }
    case FieldKind::Curve:
        return parseCurveCell(field, text, current);
    case FieldKind::Properties:
        return parseLeaf(field, toQt(text), current);
    default:
        return Leaf(text);
    }
}

} // namespace frostline
