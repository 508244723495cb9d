#pragma once

#include "editor/exchange/reports/json_parts.h"

namespace frostline {

// The part of a study's file that `merge` needs. The rest follows from it.

ReportJson sumsJson(const Study& study);
/// An open end is null.
ReportJson bandJson(const Band& band);
ReportJson pathsJson(const std::vector<Path>& paths);

/// Each row that could be played must have had so many seeds.
Study readStudy(const JsonField& file, std::int64_t seeds);

} // namespace frostline
