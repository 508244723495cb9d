#pragma once

#include <functional>
#include <string>
#include <vector>

namespace frostline::bench {

/// How a job must compare with its yardstick.
struct Promise {
    enum class Kind { AtMostTimesAsLong, AtLeastTimesAsFast };

    Kind kind = Kind::AtMostTimesAsLong;
    double times = 1;
};

constexpr Promise atMostTimesAsLong(double times) {
    return {Promise::Kind::AtMostTimesAsLong, times};
}

constexpr Promise atLeastTimesAsFast(double times) {
    return {Promise::Kind::AtLeastTimesAsFast, times};
}

/// Processor time is the calling thread's, so a job with threads of its own needs the wall clock.
enum class Timing { Processor, WallClock };

/// A promise about speed. Each function is called thousands of times, and its mean time counts.
struct Ratio {
    /// "The job / the yardstick". No two are the same.
    std::string claim;
    std::function<void()> job;
    std::function<void()> yardstick;
    Promise promise;
    Timing timing = Timing::Processor;
};

/// A promise about memory, or about work too long to repeat, measured as it is made.
struct Growth {
    /// "The later / the earlier".
    std::string claim;
    double later = 0;
    double earlier = 0;
    double atMost = 1;
    const char* unit = "bytes";
};

/// Adds ratios to the program. The file `seek_bench.cpp` has `const Group group("seek", ratios);`,
/// and `ratios` sets up the jobs, which is not timed.
class Group {
public:
    using Factory = std::vector<Ratio> (*)();

    Group(const char* name, Factory ratios, std::vector<Growth> (*growths)() = nullptr);
};

/// Measures the groups whose names contain `wanted`, one after another, and prints each ratio's
/// median over many short pairs of runs, with their middle half. Gives the exit code: 1 if an aim
/// is missed, and 2 if no group has such a name.
int measureGroups(const std::string& wanted);

} // namespace frostline::bench
