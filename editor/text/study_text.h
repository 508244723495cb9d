#pragma once

#include "core/lab/studies/blame.h"
#include "core/lab/studies/coverage.h"
#include "core/lab/studies/goal_tuning.h"

#include <QString>

namespace frostline {

/// "15.0% to 40.0%", "at least +8.0 points" or "at most 5.00".
QString bandText(const Band& band, Scale scale, bool isDifference);
QString bandText(const StudyRow& row);
/// Its estimate or difference with the interval, or a dash.
QString estimateText(const StudyRow& row);

/// "higher", or the problem of a row that cannot be played.
QString verdictText(const Finding& finding);
/// "met", "missed, narrowly", or the problem of a goal that cannot be played.
QString verdictText(const GoalResult& result);

/// "greedy", or "planner against Frost wisp, minus that of greedy".
QString goalPlayText(const Goal& goal, const Project& project);
/// Says how a goal is missed.
QString missedGoalSentence(const GoalResult& result, const Project& project);

/// What all changes do to the figure, and how much of that no single one explains.
QString blameSentences(const Blame& blame, const Project& project);
QString flagSentence(const CoverageFlag& flag, const Project& project);
/// The verdict, with the goals that are in the way.
QString goalTuningSentence(const GoalTuning& tuning, const Project& project);

} // namespace frostline
