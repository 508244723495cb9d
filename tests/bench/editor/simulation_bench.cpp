#include "editor/jobs/threaded_lab.h"
#include "tests/bench/ratio.h"
#include "tests/bench/scaled_projects.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_reports.h"

#include <stdexcept>

namespace frostline::bench {
namespace {

Start wholeRun() {
    return *Start::prepare(test::minimalRules(), {});
}

std::function<void()> simulationOn(int threads, const Report& expected) {
    return [=, start = wholeRun()] {
        const SeedRange seeds{{1}, {static_cast<std::uint64_t>(expected.runs)}};
        if (threadedLab(BotKind::Greedy, threads, [](std::uint64_t) {
                return true;
            }).report(start, seeds) != expected) {
            throw std::logic_error("A report depends on the number of threads.");
        }
    };
}

std::vector<Ratio> ratios() {
    const Report expected = test::reportOn(wholeRun(), {{1}, {600}}, BotKind::Greedy);
    return {{"simulating on two threads / on one", simulationOn(2, expected),
             simulationOn(1, expected), atLeastTimesAsFast(1.8), Timing::WallClock}};
}

/// What the simulation holds varies with the batches in hand, so each end is a median.
std::vector<Growth> growths() {
    constexpr std::uint64_t seeds = 10'000;
    const Start start = wholeRun();
    std::vector<double> samples;
    samples.reserve(seeds);
    const double before = heapInUse();
    threadedLab(BotKind::Greedy, 1, [&](std::uint64_t) {
        samples.push_back(heapInUse() - before);
        return true;
    }).report(start, {{1}, {seeds}});
    const auto medianOf = [](std::span<double> part) {
        std::ranges::sort(part);
        return part[part.size() / 2];
    };
    const std::size_t tenth = samples.size() / 10;
    return {{"the heap of a simulation in its last 1,000 runs of 10,000 / in its first",
             medianOf(std::span(samples).last(tenth)), medianOf(std::span(samples).first(tenth)),
             1.2}};
}

const Group group("simulation", ratios, growths);

} // namespace
} // namespace frostline::bench
