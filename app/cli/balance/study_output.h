#pragma once

#include "app/cli/balance/balance_arguments.h"
#include "editor/exchange/reports/study_json.h"

namespace frostline::cli {

// Both print text or JSON, write any CSV, and give the exit code. They need no project, so `merge`
// uses them too.

ExitCode deliverStudy(const Arguments& arguments, const Setting& setting, const Study& study);
ExitCode deliverCoverage(const Arguments& arguments, const std::optional<Setting>& setting,
                         const Coverage& coverage);

void printGoals(const Study& study);

} // namespace frostline::cli
