#include "core/bots/bot_recording.h"
#include "editor/files/run_file.h"
#include "editor/jobs/playtest_report.h"
#include "editor/jobs/threaded_lab.h"
#include "tests/bench/ratio.h"
#include "tests/bench/scaled_projects.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_reports.h"

#include <QTemporaryDir>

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

/// The heap near the end of some work against near its start. It varies with the batches in hand,
/// so each is a median over a tenth of the work.
Growth heapGrowth(const std::string& claim, const std::function<void(const SeedProgress&)>& work) {
    std::vector<double> samples;
    samples.reserve(100'000);
    const double before = heapInUse();
    work([&](std::uint64_t done) {
        if (done > 0) {
            samples.push_back(heapInUse() - before);
        }
        return true;
    });
    const auto medianOf = [](std::span<double> part) {
        std::ranges::sort(part);
        return part[part.size() / 2];
    };
    const std::size_t tenth = samples.size() / 10;
    return {claim, medianOf(std::span(samples).last(tenth)),
            medianOf(std::span(samples).first(tenth)), 1.2};
}

std::vector<Growth> growths() {
    const Start start = wholeRun();
    const QTemporaryDir folder;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        static_cast<void>(saveReplay(folder.filePath(QString::number(seed) + runSuffix),
                                     *recordBotRun(start, {seed}, BotKind::Greedy)));
    }
    const PlaytestRequest request{.files = replayFilesIn({folder.path()})};
    return {
        heapGrowth("the heap of a simulation in its last 1,000 runs of 10,000 / in its first",
                   [&](const SeedProgress& progress) {
                       threadedLab(BotKind::Greedy, 1, progress).report(start, {{1}, {10'000}});
                   }),
        heapGrowth("the heap of a report in its last 100 files of 1,000 / in its first",
                   [&](const SeedProgress& progress) { reportOnPlaytests(request, 2, progress); })};
}

const Group group("simulation", ratios, growths);

} // namespace
} // namespace frostline::bench
