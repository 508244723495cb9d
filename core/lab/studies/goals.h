#pragma once

#include "core/lab/studies/study.h"

namespace frostline {

/// What is wrong with the goals themselves, such as an unknown figure or an impossible band.
Problems goalProblems(const Ruleset& rules);

/// A row for each figure of these goals, or with no ids of all. `goesOn` may cut the search for
/// arrivals short.
Study goalStudy(const std::shared_ptr<const Ruleset>& rules,
                const std::vector<std::string>& ids = {}, const std::function<bool()>& goesOn = {});

enum class GoalVerdict { Met, Missed, NoFigure, Unplayable };
std::span<const EnumName> namesOf(GoalVerdict);

struct GoalResult {
    /// Of the goal's figures, the one that is farthest outside the band, or nearest to its ends.
    const StudyRow* row = nullptr;
    /// By the figure's value.
    GoalVerdict verdict = GoalVerdict::NoFigure;
    /// Whether the intervals say the same.
    bool isCertain = false;

    bool isMet() const { return verdict == GoalVerdict::Met; }
};

/// One a goal. They point into the study.
std::vector<GoalResult> goalResultsIn(const Study& study);
bool meetsAllGoals(const Study& study);

bool haveSameGoals(const Project& first, const Project& second);

Band bandOf(const Goal& goal);
BotSettings botOf(const Goal& goal);
/// Only for a goal that has `versus`.
BotSettings versusBotOf(const Goal& goal);

} // namespace frostline
