#pragma once

#include "editor/exchange/reports/report_json.h"

namespace frostline {

/// A report as its file has it.
struct StoredReport {
    Setting setting;
    Report report;
};

/// Reads what `reportJson` wrote. Only the sums and seeds count: the rest follows from them.
Result<StoredReport> readReport(std::string_view text);

/// The report of the seeds of both. Fails if they share a seed, or differ in anything else.
Result<StoredReport> merged(StoredReport first, const StoredReport& second);

} // namespace frostline
