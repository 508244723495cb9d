#include "editor/exchange/csv_reader.h"

#include <csv.h>

namespace frostline {
namespace {

constexpr ProblemKind strayQuote{
    "bad_quote", FROSTLINE_TR("A quotation mark is out of place. Put the whole cell in "
                              "quotation marks, and double those inside it.")};
constexpr ProblemKind openQuote{
    "bad_quote", FROSTLINE_TR("The quotation mark that opens this cell is never closed.")};
constexpr ProblemKind tooWide{"too_many_columns",
                              FROSTLINE_TR("The sheet has more than the limit of %1 columns.")};

/// The length of the quoted cell with which the text starts, if that has a reason to be quoted.
std::size_t quotedLength(std::string_view text, std::string_view breaks) {
    std::size_t closing = text.starts_with('"') ? text.find('"', 1) : text.npos;
    while (closing != text.npos && text.substr(closing).starts_with("\"\"")) {
        closing = text.find('"', closing + 2);
    }
    const bool endsCell = closing != text.npos && (closing + 1 == text.size() ||
                                                   breaks.find(text[closing + 1]) != breaks.npos);
    return endsCell && text.find_first_of(breaks) < closing ? closing + 1 : 0;
}

/// Text of `Quotes::AsTyped` as the same cells in `Quotes::Strict`, which is all that libcsv reads.
std::string strictlyQuoted(std::string_view text, char separator) {
    const std::string breaks = {separator, '\r', '\n'};
    std::string strict;
    while (!text.empty()) {
        const std::size_t quoted = quotedLength(text, breaks);
        const std::string_view cell =
            text.substr(0, quoted > 0 ? quoted : text.find_first_of(breaks));
        strict += quoted > 0 ? std::string(cell) : quotedIfItHas("\"", std::string(cell));
        strict += text.substr(cell.size(), 1);
        text.remove_prefix(std::min(cell.size() + 1, text.size()));
    }
    return strict;
}

class Reader {
public:
    Reader(const CsvDialect& dialect, const CsvVisitor& visit) : visit_(visit) {
        // libcsv minds a quote left open only in strict mode, so `read` turns that on at the end.
        csv_init(&parser_, CSV_REPALL_NL | (dialect.quotes == Quotes::Lenient ? 0 : CSV_STRICT));
        csv_set_delim(&parser_, static_cast<unsigned char>(dialect.separator));
        csv_set_blk_size(&parser_, blockSize);
        if (!dialect.isPadded) {
            csv_set_space_func(&parser_, [](unsigned char) { return 0; });
        }
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() { csv_free(&parser_); }

    std::optional<Problem> read(std::string_view text) {
        while (!text.empty() && !isDone_) {
            const std::string_view block = text.substr(0, blockSize);
            if (csv_parse(&parser_, block.data(), block.size(), onCell, onRow, this) !=
                block.size()) {
                refuse(strayQuote);
            }
            text.remove_prefix(block.size());
        }
        csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
        if (!isDone_ && csv_fini(&parser_, onCell, onRow, this) != 0) {
            refuse(openQuote);
        }
        return problem_;
    }

private:
    static constexpr std::size_t blockSize = 65'536;

    static void onCell(void* bytes, std::size_t size, void* reader) {
        static_cast<Reader*>(reader)->addCell({static_cast<const char*>(bytes), size});
    }
    static void onRow(int ending, void* reader) { static_cast<Reader*>(reader)->endRow(ending); }

    void addCell(std::string_view cell) {
        if (cells_.size() < maxCsvColumns) {
            cells_.emplace_back(cell);
        } else if (!cell.empty()) {
            refuse(tooWide);
        }
    }

    void endRow(int ending) {
        const bool completesCrLf = ending == '\n' && lastEnding_ == '\r' && cells_.empty();
        lastEnding_ = ending;
        if (!completesCrLf && !isDone_) {
            isDone_ = !visit_(row_++, cells_);
        }
        cells_.clear();
    }

    void refuse(const ProblemKind& kind) {
        if (!isDone_) {
            problem_ = Problem{.kind = kind,
                               .arguments = {std::to_string(maxCsvColumns)},
                               .place = {row_, static_cast<int>(cells_.size()) + 1}};
        }
        isDone_ = true;
    }

    const CsvVisitor& visit_;
    csv_parser parser_{};
    CsvRow cells_;
    int row_ = 1;
    int lastEnding_ = 0;
    bool isDone_ = false;
    std::optional<Problem> problem_;
};

} // namespace

std::optional<Problem> readCsv(std::string_view text, const CsvDialect& dialect,
                               const CsvVisitor& visit) {
    Reader reader(dialect, visit);
    return dialect.quotes == Quotes::AsTyped ? reader.read(strictlyQuoted(text, dialect.separator))
                                             : reader.read(text);
}

} // namespace frostline
