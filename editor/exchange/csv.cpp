#include "editor/exchange/csv.h"

#include "core/base/words.h"

#include <boost/algorithm/string/replace.hpp>

namespace frostline {
namespace {

std::string quotedIfItHas(const char* specials, const std::string& cell) {
    return cell.find_first_of(specials) == std::string::npos
               ? cell
               : '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"';
}

std::string lines(const std::vector<CsvRow>& rows, const char* specials, std::string_view separator,
                  std::string_view ending) {
    std::string text;
    for (CsvRow row : rows) {
        for (std::string& cell : row) {
            cell = quotedIfItHas(specials, cell);
        }
        text += join(row, separator);
        text += ending;
    }
    return text;
}

} // namespace

// Text that starts with the apostrophe itself gets one too, so that it can be taken off again.
std::string textCell(const std::string& text) {
    const std::string narrow = fullWidthToAscii(text);
    const std::size_t sign = narrow.find_first_of("=+-@'\t\r");
    const bool leads = sign != std::string::npos && sign == narrow.find_first_not_of(" \n");
    return leads ? '\'' + text : text;
}

std::string csvFile(const std::vector<CsvRow>& rows) {
    return "\xEF\xBB\xBF" + lines(rows, ",;\" \t\r\n", ",", "\r\n");
}

std::string tabSeparated(const std::vector<CsvRow>& rows) {
    return lines(rows, "\t\r\n", "\t", "\n");
}

} // namespace frostline
