#include "core/lab/surveys/floor_survey.h"

#include "core/run/floor.h"

namespace frostline {

void FloorSurvey::append(const FloorSurvey& later) {
    floors += later.floors;
    failed += later.failed;
    const std::size_t kept = std::min(later.failures.size(), mostFailures - failures.size());
    std::copy_n(later.failures.begin(), kept, std::back_inserter(failures));
}

std::vector<int> validDepths(const Ruleset& rules) {
    std::vector<int> depths;
    for (int depth = 1; depth <= rules.lastDepth(); ++depth) {
        if (floorErrors(rules, depth).empty()) {
            depths.push_back(depth);
        }
    }
    return depths;
}

FloorSurvey surveyFloors(const Ruleset& rules, SeedRange seeds, std::span<const int> depths) {
    FloorSurvey survey;
    for (std::uint64_t index = 0; index < seeds.size(); ++index) {
        for (const int depth : depths) {
            survey.add(seeds[index], depth, buildFloor(rules, seeds[index], depth));
        }
    }
    return survey;
}

Problems floorFailures(const Ruleset& rules, Seed seed, int firstDepth) {
    std::vector<int> depths = validDepths(rules);
    std::erase_if(depths, [firstDepth](int depth) { return depth < firstDepth; });
    Problems problems;
    for (const FloorFailure& failure : surveyFloors(rules, {seed, seed}, depths).failures) {
        if (std::ranges::count(problems, failure.problem.path, &Problem::path) == 0) {
            problems.push_back(failure.problem);
        }
    }
    return problems;
}

} // namespace frostline
