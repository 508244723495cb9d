#include "editor/io/csv.h"

#include "core/base/words.h"

#include <algorithm>
#include <csv.h>

namespace frostline {
namespace {

std::string quotedIfNeedBe(const std::string& cell) {
    if (cell.find_first_of(",;\" \t\r\n") == std::string::npos) {
        return cell;
    }
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), ' ');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

} // namespace

// Text that starts with the apostrophe itself gets one too, so that it can be taken off again.
std::string textCell(const std::string& text) {
    return text.find_first_of("=+-@'\t\r") == 0 ? '\'' + text : text;
}

std::string csvFile(const std::vector<CsvRow>& rows) {
    std::string file = "\xEF\xBB\xBF";
    for (CsvRow row : rows) {
        std::ranges::transform(row, row.begin(), quotedIfNeedBe);
        file += join(row, ",") + "\r\n";
    }
    return file;
}

} // namespace frostline
