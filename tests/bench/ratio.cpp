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

class Medians : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context&) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                medians_.emplace(run.run_name.function_name, run);
            }
        }
    }

    double microseconds(const std::string& name, Timing timing) const {
        const Run& run = medians_.at(name);
        return timing == Timing::WallClock ? run.GetAdjustedRealTime() : run.GetAdjustedCPUTime();
    }

private:
    std::map<std::string, Run> medians_;
};

std::string yardstickName(const Ratio& ratio) {
    return ratio.claim + " yardstick";
}

void enrol(const std::string& name, const std::function<void()>& job, Timing timing) {
    constexpr int repetitions = 9;
    constexpr double secondsEach = 0.1;
    const auto repeat = [job](benchmark::State& state) {
        while (state.KeepRunning()) {
            job();
        }
    };
    auto* enrolled = benchmark::RegisterBenchmark(name.c_str(), repeat);
    enrolled->Unit(benchmark::kMicrosecond)->Repetitions(repetitions)->MinTime(secondsEach);
    if (timing == Timing::WallClock) {
        enrolled->UseRealTime();
    }
}

struct Claims {
    std::vector<Ratio> ratios;
    std::vector<Growth> growths;
};

Claims claimsNamed(const std::string& wanted) {
    Claims claims;
    for (const auto& [name, make] : groups()) {
        if (name.find(wanted) == std::string::npos) {
            continue;
        }
        std::ranges::move(make.ratios(), std::back_inserter(claims.ratios));
        if (make.growths != nullptr) {
            std::ranges::move(make.growths(), std::back_inserter(claims.growths));
        }
    }
    return claims;
}

void initialiseInterleaved() {
    static char program[] = "benchmarks";
    static char flag[] = "--benchmark_enable_random_interleaving=true";
    char* words[] = {program, flag};
    int count = std::size(words);
    benchmark::Initialize(&count, words);
}

/// Prints the ratio, and says whether its promise holds.
bool report(const Ratio& ratio, const Medians& medians) {
    const double job = medians.microseconds(ratio.claim, ratio.timing);
    const double yardstick = medians.microseconds(yardstickName(ratio), ratio.timing);
    const bool isLimit = ratio.promise.kind == Promise::Kind::AtMostTimesAsLong;
    const double times = isLimit ? job / yardstick : yardstick / job;
    const auto meets = [&](double bound) { return isLimit ? times <= bound : times >= bound; };
    const bool isKept = meets(ratio.promise.times);
    const bool passes = meets(ratio.promise.tolerated.value_or(ratio.promise.times));
    std::printf("%-6s %s\n       %.2f times as %s, at %s %.4g wanted (%.3f µs against %.3f µs)\n",
                isKept   ? "ok"
                : passes ? "short"
                         : "MISSED",
                ratio.claim.c_str(), times, isLimit ? "long" : "fast", isLimit ? "most" : "least",
                ratio.promise.times, job, yardstick);
    return passes;
}

bool report(const Growth& growth) {
    const double times = growth.laterBytes / growth.earlierBytes;
    std::printf(
        "%-6s %s\n       %.2f times as much, at most %.4g wanted (%.0f against %.0f bytes)\n",
        times <= growth.atMost ? "ok" : "MISSED", growth.claim.c_str(), times, growth.atMost,
        growth.laterBytes, growth.earlierBytes);
    return times <= growth.atMost;
}

} // namespace

Group::Group(const char* name, Factory ratios, std::vector<Growth> (*growths)()) {
    groups().emplace(name, Factories{ratios, growths});
}

int measureGroups(const std::string& wanted) {
    const auto [ratios, growths] = claimsNamed(wanted);
    if (ratios.empty()) {
        std::fputs("No benchmark has that name.\n", stderr);
        return 2;
    }
    initialiseInterleaved();
    for (const Ratio& ratio : ratios) {
        enrol(ratio.claim, ratio.job, ratio.timing);
        enrol(yardstickName(ratio), ratio.yardstick, ratio.timing);
    }
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    // Jobs may hold windows, which must go before the application does.
    benchmark::ClearRegisteredBenchmarks();

    bool allHold = true;
    for (const Ratio& ratio : ratios) {
        allHold = report(ratio, medians) && allHold;
    }
    for (const Growth& growth : growths) {
        allHold = report(growth) && allHold;
    }
    return allHold ? 0 : 1;
}

} // namespace frostline::bench
