#pragma once

#include "core/lab/studies/coverage.h"
#include "core/lab/studies/study.h"
#include "editor/exchange/reports/report_json.h"

namespace frostline {

/// A report, a study or a coverage as its file has it.
struct StoredReport {
    Setting setting;
    std::variant<Report, Study, Coverage> result;
};

/// Reads what `reportJson`, `studyJson` or `coverageJson` wrote. Only the sums and seeds count: the
/// rest follows from them.
Result<StoredReport> readReport(std::string_view text);

/// The report of the seeds of both. Fails if they share a seed, or differ in anything else.
Result<StoredReport> merged(StoredReport first, const StoredReport& second);

} // namespace frostline
