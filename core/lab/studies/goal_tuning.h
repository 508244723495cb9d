#pragma once

#include "core/lab/studies/goal_search.h"

namespace frostline {

inline constexpr std::size_t mostTunedFields = 60;

enum class GoalTuningVerdict {
    /// On fresh seeds, every goal is met.
    Reached,
    /// The seeds of the search and fresh ones disagree.
    Unconfirmed,
    /// Each of the `obstacles` can be met, but no design that was tried meets them all.
    Conflict,
    /// No design that was tried meets any of the `obstacles`.
    OutOfReach
};
/// The labels are whole sentences.
std::span<const EnumName> namesOf(GoalTuningVerdict);

struct GoalTuning {
    /// Absent until the search has ended.
    std::optional<GoalTuningVerdict> verdict;
    std::vector<SweptFieldRange> fields;
    /// Of the best design.
    FieldValues values;
    /// Its goals: on fresh seeds once there is a verdict.
    Study goals;
    SeedRange seeds;
    SeedRange searchSeeds;
    /// Ids of goals.
    std::vector<std::string> obstacles;
    int designsTried = 0;

    Project appliedTo(Project project) const {
        return withFieldValues(std::move(project), fields, values);
    }
    bool changes(std::size_t field) const {
        return values[field] != fields[field].sweptField.current;
    }
};

/// The fields with each group that is not scaled as its members. Fails if there are too many, or
/// one comes twice.
Result<std::vector<SweptFieldRange>> fieldsToTune(const Project& project,
                                                  const std::vector<SweptFieldRange>& chosen);

/// Searches on the seeds, and plays the best design on as many fresh ones. If those say otherwise,
/// it searches again on both, twice at most. `goals` are ids, or none for all. Nothing if it was
/// cancelled.
std::optional<GoalTuning> tuneToGoals(const std::shared_ptr<const Ruleset>& rules,
                                      const std::vector<SweptFieldRange>& fields,
                                      const std::vector<std::string>& goals, SeedRange seeds,
                                      const Lab& lab,
                                      const std::function<void(const GoalTuning&)>& watch = {});

} // namespace frostline
