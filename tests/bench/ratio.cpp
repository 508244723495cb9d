#include "tests/bench/ratio.h"

#include <algorithm>
#include <benchmark/benchmark.h>
#include <cstdio>
#include <map>

namespace frostline::bench {
namespace {

struct Factories {
    Group::Factory ratios = nullptr;
    std::vector<Growth> (*growths)() = nullptr;
};

std::map<std::string, Factories>& groups() {
    static std::map<std::string, Factories> registered;
    return registered;
}

/// Keeps the microseconds a call of each run, by name.
class Timings : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context&) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            runs_[run.run_name.function_name].push_back(run);
        }
    }

    std::vector<double> microseconds(const std::string& name, Timing timing) const {
        std::vector<double> times;
        for (const Run& run : runs_.at(name)) {
            times.push_back(timing == Timing::WallClock ? run.GetAdjustedRealTime()
                                                        : run.GetAdjustedCPUTime());
        }
        return times;
    }

private:
    std::map<std::string, std::vector<Run>> runs_;
};

std::string yardstickName(const Ratio& ratio) {
    return ratio.claim + " yardstick";
}

void enrol(const std::string& name, const std::function<void()>& job, Timing timing) {
    constexpr double secondsEach = 0.03;
    const auto repeat = [&job](benchmark::State& state) {
        while (state.KeepRunning()) {
            job();
        }
    };
    // The warm-up pays for the cold caches and the freed memory that the job before has left.
    auto* enrolled = benchmark::RegisterBenchmark(name.c_str(), repeat);
    enrolled->Unit(benchmark::kMicrosecond)->MinWarmUpTime(secondsEach / 3)->MinTime(secondsEach);
    if (timing == Timing::WallClock) {
        enrolled->UseRealTime();
    }
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
}

/// Prints the ratio, and says whether its promise holds.
bool report(const Ratio& ratio, const Timings& timings) {
    const std::vector<double> job = timings.microseconds(ratio.claim, ratio.timing);
    const std::vector<double> yardstick = timings.microseconds(yardstickName(ratio), ratio.timing);
    const bool isLimit = ratio.promise.kind == Promise::Kind::AtMostTimesAsLong;
    std::vector<double> pairs(job.size());
    std::ranges::transform(isLimit ? job : yardstick, isLimit ? yardstick : job, pairs.begin(),
                           std::divides<>());
    const double times = quantile(pairs, 0.5);
    const bool isKept = isLimit ? times <= ratio.promise.times : times >= ratio.promise.times;
    std::printf(
        "%-6s %s\n       %.2f times as %s (%.2f to %.2f), at %s %.4g wanted (%.3f µs against "
        "%.3f µs)\n",
        isKept ? "ok" : "MISSED", ratio.claim.c_str(), times, isLimit ? "long" : "fast",
        quantile(pairs, 0.25), quantile(pairs, 0.75), isLimit ? "most" : "least",
        ratio.promise.times, quantile(job, 0.5), quantile(yardstick, 0.5));
    return isKept;
}

bool report(const Growth& growth) {
    const double times = growth.later / growth.earlier;
    std::printf("%-6s %s\n       %.2f times as much, at most %.4g wanted (%.0f against %.0f %s)\n",
                times <= growth.atMost ? "ok" : "MISSED", growth.claim.c_str(), times,
                growth.atMost, growth.later, growth.earlier, growth.unit);
    return times <= growth.atMost;
}

/// Whether all its promises hold. Its jobs, with their windows and threads, are gone afterwards.
bool measure(const Factories& group) {
    const std::vector<Ratio> ratios = group.ratios();
    // A job runs right beside its yardstick, so that both meet the same load on the machine, and
    // the pairs are spread over the group's whole run, so that no one spell of load decides.
    constexpr int pairs = 15;
    for (int pair = 0; pair < pairs; ++pair) {
        for (const Ratio& ratio : ratios) {
            enrol(ratio.claim, ratio.job, ratio.timing);
            enrol(yardstickName(ratio), ratio.yardstick, ratio.timing);
        }
    }
    Timings timings;
    benchmark::RunSpecifiedBenchmarks(&timings);
    benchmark::ClearRegisteredBenchmarks();

    bool allHold = true;
    for (const Ratio& ratio : ratios) {
        allHold = report(ratio, timings) && allHold;
    }
    for (const Growth& growth :
         group.growths != nullptr ? group.growths() : std::vector<Growth>()) {
        allHold = report(growth) && allHold;
    }
    return allHold;
}

} // namespace

Group::Group(const char* name, Factory ratios, std::vector<Growth> (*growths)()) {
    groups().emplace(name, Factories{ratios, growths});
}

int measureGroups(const std::string& wanted) {
    bool isFound = false;
    bool allHold = true;
    for (const auto& [name, group] : groups()) {
        if (name.find(wanted) != std::string::npos) {
            isFound = true;
            allHold = measure(group) && allHold;
        }
    }
    if (!isFound) {
        std::fputs("No benchmark has that name.\n", stderr);
        return 2;
    }
    return allHold ? 0 : 1;
}

} // namespace frostline::bench
