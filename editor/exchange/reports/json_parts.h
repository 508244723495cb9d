#pragma once

#include "core/lab/swept_field.h"
#include "core/rules/json_field.h"
#include "editor/exchange/reports/stored_report.h"

#include <nlohmann/json_fwd.hpp>

namespace frostline {

// What the files of reports, studies and coverage are written and read with. The readers throw as a
// JsonField does.

using ReportJson = nlohmann::ordered_json;

std::string fileOf(const ReportJson& value);
ReportJson settingJson(const Setting& setting);
ReportJson wideJson(WideInteger number);
/// An infinite end is written as null.
ReportJson estimateJson(const std::optional<Estimate>& estimate);
ReportJson seedsJson(const std::vector<SeedValue>& seeds);
ReportJson figuresJson(const Report& report);
ReportJson numberJson(const SweptField& sweptField, Decimal value);
ReportJson problemJson(const Problem& problem);

WideInteger readWide(const JsonField& field);
std::vector<SeedValue> readSeedValues(const JsonField& field);
Figure readFigure(const JsonField& field, const std::string& key);
/// Its `runs`, which must be so many, and its `figures`.
Report readFigures(const JsonField& holder, std::int64_t runs);
[[noreturn]] void failAsDamaged(const JsonField& sums);

} // namespace frostline
