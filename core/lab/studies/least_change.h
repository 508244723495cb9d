#pragma once

#include "core/lab/studies/study.h"

namespace frostline {

/// A straight-line model of how figures answer some variables, each of which is 0 in the design as
/// it stands.
struct LinearModel {
    struct Response {
        /// Where the variables are `at`.
        double value = 0;
        /// By variable.
        std::vector<double> slopes;
        /// In units that make a miss of 1 equally bad for every response.
        Band band;
    };

    std::vector<double> at;
    /// How far each variable may go. Both ends are finite.
    std::vector<Band> limits;
    std::vector<Response> responses;
};

/// The variables with the least sum of sizes that put every response in its band, or else as near
/// as they can. Such a sum favours changing few of them.
std::vector<double> leastChange(const LinearModel& model);

} // namespace frostline
