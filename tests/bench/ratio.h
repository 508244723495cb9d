#pragma once

#include <functional>
#include <string>
#include <vector>

namespace frostline::bench {

/// A promise about speed: one job takes at most so many times as long as another.
struct Ratio {
    std::string claim;
    std::function<void()> job;
    std::function<void()> yardstick;
    double atMost = 1;
};

// Each sets up its jobs, which is not timed.
std::vector<Ratio> seekRatios();
std::vector<Ratio> strokeRatios();

} // namespace frostline::bench
