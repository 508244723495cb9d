// benchmarks [NAME]
//
// Times every job and its yardstick in one run, their repetitions interleaved, and prints the
// ratios of the medians. Exits with 1 if a promise is broken.

#include "tests/bench/ratio.h"

#include <QApplication>

#include <benchmark/benchmark.h>
#include <cstdio>
#include <map>

using namespace frostline::bench;

namespace {

class Medians : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context&) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                microseconds[run.run_name.function_name] = run.GetAdjustedCPUTime();
            }
        }
    }

    std::map<std::string, double> microseconds;
};

void enrol(const std::string& name, const std::function<void()>& job) {
    constexpr int repetitions = 9;
    constexpr double secondsEach = 0.1;
    const auto repeat = [job](benchmark::State& state) {
        while (state.KeepRunning()) {
            job();
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), repeat)
        ->Unit(benchmark::kMicrosecond)
        ->Repetitions(repetitions)
        ->MinTime(secondsEach);
}

std::vector<Ratio> ratiosNamed(const std::string& wanted) {
    const std::map<std::string, std::vector<Ratio> (*)()> groups = {{"seek", seekRatios},
                                                                    {"stroke", strokeRatios}};
    std::vector<Ratio> ratios;
    for (const auto& [name, make] : groups) {
        if (name.find(wanted) != std::string::npos) {
            std::ranges::move(make(), std::back_inserter(ratios));
        }
    }
    return ratios;
}

void initialiseInterleaved(char* program) {
    std::string flag = "--benchmark_enable_random_interleaving=true";
    char* words[] = {program, flag.data()};
    int count = std::size(words);
    benchmark::Initialize(&count, words);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const std::vector<Ratio> ratios = ratiosNamed(argc > 1 ? argv[1] : "");
    if (ratios.empty()) {
        std::fputs("No benchmark has that name.\n", stderr);
        return 2;
    }
    initialiseInterleaved(argv[0]);
    for (const Ratio& ratio : ratios) {
        enrol(ratio.claim, ratio.job);
        enrol(ratio.claim + " yardstick", ratio.yardstick);
    }
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    // The jobs hold windows, which must go before the application does.
    benchmark::ClearRegisteredBenchmarks();

    bool allHold = true;
    for (const Ratio& ratio : ratios) {
        const double job = medians.microseconds.at(ratio.claim);
        const double yardstick = medians.microseconds.at(ratio.claim + " yardstick");
        const bool holds = job / yardstick <= ratio.atMost;
        std::printf("%s %s: %.4f, at most %.4f (%.0f µs against %.0f µs)\n",
                    holds ? "ok    " : "MISSED", ratio.claim.c_str(), job / yardstick, ratio.atMost,
                    job, yardstick);
        allHold = allHold && holds;
    }
    return allHold ? 0 : 1;
}
