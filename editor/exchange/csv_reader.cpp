#include "editor/exchange/csv_reader.h"

#include <boost/algorithm/string/replace.hpp>

namespace frostline {
namespace {

constexpr ProblemKind strayQuote{
    "bad_quote", FROSTLINE_TR("A quotation mark is out of place. Put the whole cell in "
                              "quotation marks, and double those inside it.")};
constexpr ProblemKind openQuote{
    "bad_quote", FROSTLINE_TR("The quotation mark that opens this cell is never closed.")};
constexpr ProblemKind tooWide{"too_many_columns",
                              FROSTLINE_TR("The sheet has more than the limit of %1 columns.")};

/// Takes a text apart from its front. No CSV library is in both Debian 12 and conda-forge, and none
/// knows `Quotes::AsTyped`.
class Cells {
public:
    Cells(std::string_view text, const CsvDialect& dialect)
        : text_(text), quotes_(dialect.quotes), breaks_{dialect.separator, '\r', '\n'},
          padding_(!dialect.isPadded           ? ""
                   : dialect.separator == '\t' ? " "
                                               : " \t") {}

    bool isAtEnd() const { return text_.empty(); }
    bool isAtBlankRow() const {
        const std::string_view rest = unpadded(text_);
        return endsCell(rest) && !rest.starts_with(breaks_[0]);
    }
    bool skipSeparator() { return skip({breaks_.data(), 1}); }
    void skipLineEnding() {
        text_ = unpadded(text_);
        skip("\r");
        skip("\n");
    }

    /// Stops at the separator or the line's ending.
    Result<std::string> next() {
        text_ = unpadded(text_);
        if (!text_.starts_with('"')) {
            return plainCell();
        }
        const std::size_t closing = closingQuote();
        const bool isWhole = closing != text_.npos && endsCell(unpadded(text_.substr(closing + 1)));
        if (quotes_ == Quotes::AsTyped && !(isWhole && text_.find_first_of(breaks_) < closing)) {
            return plainCell();
        }
        if (!isWhole) {
            return Problem{.kind = closing == text_.npos ? openQuote : strayQuote};
        }
        const std::string inside(text_.substr(1, closing - 1));
        text_ = unpadded(text_.substr(closing + 1));
        return boost::replace_all_copy(inside, "\"\"", "\"");
    }

private:
    bool skip(std::string_view mark) {
        const bool isThere = text_.starts_with(mark);
        text_.remove_prefix(isThere ? mark.size() : 0);
        return isThere;
    }

    std::string_view unpadded(std::string_view text) const {
        return text.substr(std::min(text.find_first_not_of(padding_), text.size()));
    }

    bool endsCell(std::string_view rest) const {
        return rest.empty() || breaks_.find(rest[0]) != breaks_.npos;
    }

    std::size_t closingQuote() const {
        std::size_t quote = text_.find('"', 1);
        while (quote != text_.npos) {
            const std::string_view rest = text_.substr(quote + 1);
            const bool isDoubled = rest.starts_with('"');
            if (!isDoubled && (quotes_ != Quotes::Lenient || endsCell(unpadded(rest)))) {
                break;
            }
            quote = text_.find('"', quote + (isDoubled ? 2 : 1));
        }
        return quote;
    }

    Result<std::string> plainCell() {
        const std::string_view cell = text_.substr(0, text_.find_first_of(breaks_));
        text_.remove_prefix(cell.size());
        if (quotes_ == Quotes::Strict && cell.find('"') != cell.npos) {
            return Problem{.kind = strayQuote};
        }
        return std::string(cell.substr(0, cell.find_last_not_of(padding_) + 1));
    }

    std::string_view text_;
    Quotes quotes_;
    /// The separator comes first.
    std::string breaks_;
    std::string_view padding_;
};

/// Empty cells past the limit are dropped.
std::optional<Problem> readRow(Cells& cells, CsvRow& row) {
    do {
        Result<std::string> cell = cells.next();
        if (!cell) {
            return cell.problem();
        }
        if (row.size() < maxCsvColumns) {
            row.push_back(*std::move(cell));
        } else if (!cell->empty()) {
            return Problem{.kind = tooWide, .arguments = {std::to_string(maxCsvColumns)}};
        }
    } while (cells.skipSeparator());
    return std::nullopt;
}

} // namespace

std::optional<Problem> readCsv(std::string_view text, const CsvDialect& dialect,
                               const CsvVisitor& visit) {
    Cells cells(text, dialect);
    CsvRow row;
    for (int number = 1; !cells.isAtEnd(); ++number) {
        row.clear();
        if (auto problem = cells.isAtBlankRow() ? std::nullopt : readRow(cells, row)) {
            problem->place = {number, static_cast<int>(row.size()) + 1};
            return problem;
        }
        cells.skipLineEnding();
        if (!visit(number, row)) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace frostline
