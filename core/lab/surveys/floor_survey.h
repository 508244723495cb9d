#pragma once

#include "core/rules/ruleset.h"

namespace frostline {

struct FloorFailure {
    Seed seed;
    int depth = 0;
    Problem problem;
};

/// What generating and checking floors over some seeds found.
struct FloorSurvey {
    /// No more failures than this are kept; all are counted.
    static constexpr std::size_t mostFailures = 100;

    std::uint64_t floors = 0;
    std::uint64_t failed = 0;
    /// The first ones, by seed and then depth.
    std::vector<FloorFailure> failures;

    /// Counts one floor, or the problem in its place.
    template <class Made>
    void add(Seed seed, int depth, const Result<Made>& floor) {
        append(floor ? FloorSurvey{1} : FloorSurvey{1, 1, {{seed, depth, floor.problem()}}});
    }
    /// Adds the survey of the seeds that follow this one's.
    void append(const FloorSurvey& later);
};

/// The depths that no design error rules out.
std::vector<int> validDepths(const Ruleset& rules);

/// Builds the floor of each seed at each of the depths, which must have no `floorErrors`.
FloorSurvey surveyFloors(const Ruleset& rules, SeedRange seeds, std::span<const int> depths);

/// Why floors of this seed, from a depth down, cannot be generated: once for each parameter at
/// fault. Depths that design errors rule out are passed over.
Problems floorFailures(const Ruleset& rules, Seed seed, int firstDepth = 1);

} // namespace frostline
