#include "core/lab/studies/goal_tuning.h"

#include "core/content/groups.h"
#include "core/lab/tuning.h"

namespace frostline {

namespace {

constexpr ProblemKind tooManyFields{
    "too_many_fields",
    FROSTLINE_TR(
        "These are %1 fields, and the limit is %2. A group that ends in * is scaled as one.")};
constexpr ProblemKind fieldTwice{"field_twice", FROSTLINE_TR("This field is chosen twice.")};

constexpr int mostSearches = 3;

/// Sets the verdict and the obstacles, unless the search for one goal happens on a design that
/// meets all.
void findObstacles(GoalSearch& search, const FieldValues& origin, GoalSearch::GoalIds goals,
                   GoalTuning& tuning) {
    for (const std::string& id : goals) {
        if (!search.hasMet({id})) {
            search.search(origin, {id});
        }
        if (!search.hasMet({id})) {
            tuning.obstacles.push_back(id);
        }
    }
    if (search.hasMet(goals)) {
        return;
    }
    tuning.verdict =
        tuning.obstacles.empty() ? GoalTuningVerdict::Conflict : GoalTuningVerdict::OutOfReach;
    if (tuning.obstacles.empty()) {
        // A goal is no obstacle if the others still cannot be met without it.
        for (const std::string& id : GoalSearch::GoalIds(goals)) {
            goals.erase(id);
            if (search.hasMet(goals)) {
                goals.insert(id);
            }
        }
        tuning.obstacles.assign(goals.begin(), goals.end());
    }
}

} // namespace

std::span<const EnumName> namesOf(GoalTuningVerdict) {
    static constexpr EnumName names[] = {
        {"reached", FROSTLINE_TR("Every goal is met, on fresh seeds too.")},
        {"unconfirmed", FROSTLINE_TR("The seeds of the search and fresh ones disagree on whether "
                                     "the goals are met. Try more seeds, or wider bands.")},
        {"conflict", FROSTLINE_TR("These goals conflict. Each can be met, but no design that was "
                                  "tried meets them together:")},
        {"out_of_reach", FROSTLINE_TR("With these fields, no design that was tried meets:")}};
    return names;
}

Result<std::vector<SweptFieldRange>> fieldsToTune(const Project& project,
                                                  const std::vector<SweptFieldRange>& chosen) {
    std::vector<SweptFieldRange> fields;
    std::set<Path> seen;
    for (const auto& [whole, range] : chosen) {
        const bool isScaled = whole.path.back().ends_with('*');
        const Result<std::vector<Path>> members =
            isScaled ? std::vector{whole.path} : groupMembers(project, whole.path);
        for (const Path& path : members ? *members : std::vector{whole.path}) {
            const Result<SweptField> field = sweptFieldAt(project, path);
            if (!field || !seen.insert(path).second) {
                return field ? Problem{fieldTwice, path} : field.problem();
            }
            fields.push_back({*field, range});
        }
    }
    if (fields.size() > mostTunedFields) {
        return Problem{
            .kind = tooManyFields,
            .arguments = {std::to_string(fields.size()), std::to_string(mostTunedFields)}};
    }
    return fields;
}

std::optional<GoalTuning> tuneToGoals(const std::shared_ptr<const Ruleset>& rules,
                                      const std::vector<SweptFieldRange>& fields,
                                      const std::vector<std::string>& goals, SeedRange seeds,
                                      const Lab& lab,
                                      const std::function<void(const GoalTuning&)>& watch) {
    const FieldValues origin = ownValuesOf(fields);
    GoalTuning tuning{.fields = fields, .values = origin};
    for (int round = 1; !tuning.verdict && lab.goesOn(); ++round) {
        tuning.seeds = tuning.searchSeeds = seeds;
        bool isAfterAll = true;
        GoalSearch search(rules, fields, goals, seeds, lab, [&](const GoalSearch::Design& best) {
            if (isAfterAll) {
                tuning.values = best.values;
                tuning.goals = best.study;
            }
            if (watch) {
                watch(tuning);
            }
        });
        search.search(FieldValues(tuning.values));
        isAfterAll = false;
        GoalSearch::GoalIds all;
        std::ranges::transform(tuning.goals.rows, std::inserter(all, all.end()), &StudyRow::id);
        if (!search.hasMet(all)) {
            findObstacles(search, origin, all, tuning);
        }
        tuning.designsTried += search.designsTried();

        tuning.seeds = freshSeedsAfter(seeds, seeds.size());
        tuning.goals =
            goalStudy(compile(tuning.appliedTo(rules->project), rules.get()), goals, lab.goesOn);
        tuning.goals.isSettled = nullptr;
        playStudy(tuning.goals, tuning.seeds, lab);
        const bool wasMet = !tuning.verdict;
        if (wasMet != meetsAllGoals(tuning.goals)) {
            tuning.obstacles.clear();
            tuning.verdict =
                round < mostSearches ? std::nullopt : std::optional(GoalTuningVerdict::Unconfirmed);
        } else if (wasMet) {
            tuning.verdict = GoalTuningVerdict::Reached;
        }
        seeds = {std::min(seeds.first, tuning.seeds.first),
                 std::max(seeds.last, tuning.seeds.last)};
    }
    return lab.goesOn() ? std::optional(std::move(tuning)) : std::nullopt;
}

} // namespace frostline
