#pragma once

#include "core/lab/paired_report.h"
#include "core/lab/studies/goal_tuning.h"
#include "core/lab/sweep.h"
#include "core/lab/tuning.h"

namespace frostline {

// Whole files for a spreadsheet, a row to a figure. Users' scripts depend on the headers.
std::string reportCsv(const Report& report);
std::string comparisonCsv(const PairedReport& report, const std::map<Figure, Verdict>& verdicts);
/// With only these figures.
std::string sweepCsv(const Sweep& sweep, const std::vector<Figure>& figures);
std::string tuningCsv(const TuningGoal& goal, const Tuning& tuning);
/// A row to a line of the answer.
std::string studyCsv(const Study& study);
std::string goalTuningCsv(const GoalTuning& tuning);

} // namespace frostline
