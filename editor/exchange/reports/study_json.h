#pragma once

#include "core/lab/studies/coverage.h"
#include "core/lab/studies/goal_tuning.h"
#include "editor/exchange/reports/report_json.h"

namespace frostline {

// What `--json` prints and the Balance screen exports. Users' scripts depend on the names.

std::string studyJson(const Setting& setting, const Study& study);
/// Recorded runs have no setting.
std::string coverageJson(const std::optional<Setting>& setting, const Coverage& coverage);
std::string goalTuningJson(const Setting& setting, const GoalTuning& tuning);

/// Of a study of blame, whose `design` stands for both versions.
Setting settingOfBlame(const Study& study, const BotSettings& bot, SeedRange seeds);
/// Each goal has its own bot and start, so the `design` is the whole project.
Setting settingOfGoals(const Ruleset& rules, SeedRange seeds);

} // namespace frostline
