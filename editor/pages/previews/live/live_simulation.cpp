#include "editor/pages/previews/live/live_simulation.h"

#include "editor/jobs/seed_batches.h"

#include <QElapsedTimer>

#include <bit>

namespace frostline {
namespace {

using Progress = BackgroundTask::Progress;

/// Lets a run of edits, such as a held arrow key, pass before work starts.
constexpr int pauseMilliseconds = 60;
/// A result is reported each time the seeds have doubled from this many, and after a long wait.
constexpr std::uint64_t roughSeeds = 16;
constexpr int longWaitMilliseconds = 400;

LiveResult prepared(const LiveRequest& request, std::optional<TypicalKit>& knownKit,
                    const Progress& progress) {
    StartOptions options;
    std::optional<TypicalStart> typical;
    if (!request.enemy.empty()) {
        options = {.depth = request.depth, .enemies = {request.enemy}};
    }
    if (!request.enemy.empty() && Start::prepare(request.edited, options)) {
        const TypicalKit kit = typicalKit(request.edited, *request.saved, request.depth,
                                          request.bot, knownKit, [&] { return progress.goesOn(); });
        if (progress.goesOn()) {
            knownKit = kit;
        }
        typical = kit.start;
        options = typical->options;
        options.enemies = {request.enemy};
    }
    return {request,
            Start::prepare(request.edited, options),
            Start::prepare(request.saved, options),
            typical,
            {}};
}

Observations observe(const Result<Start>& start, Seed seed, const LiveRequest& request) {
    Observations observations = start ? observeRun(*start, seed, request.bot) : Observations();
    std::erase_if(observations, [&](const Observation& observation) {
        return std::ranges::count(request.measures, observation.figure.measure) == 0;
    });
    return observations;
}

struct SeedObservations {
    Seed seed;
    Observations saved;
    Observations edited;
};

/// `showRough` gets the results on the way to the final one.
LiveResult play(const LiveRequest& request, std::optional<TypicalKit>& knownKit,
                const Progress& progress, const std::function<void(const LiveResult&)>& showRough) {
    LiveResult result = prepared(request, knownKit, progress);
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto collect = [&](const SeedObservations& seen) {
        result.report.add(seen.seed, seen.saved, seen.edited);
        const std::uint64_t done = seen.seed.value;
        if ((done >= roughSeeds && std::has_single_bit(done)) ||
            sinceReport.hasExpired(longWaitMilliseconds)) {
            showRough(result);
            sinceReport.restart();
        }
    };
    const auto playSeed = [&](SeedRange one) {
        SeedObservations seen{.seed = one.first};
        if (progress.goesOn()) {
            seen.edited = observe(result.edited, seen.seed, request);
        }
        if (progress.goesOn()) {
            const bool isSame = request.saved == request.edited;
            seen.saved = isSame ? seen.edited : observe(result.saved, seen.seed, request);
        }
        return seen;
    };
    if (!result.isFinal()) {
        // One seed a batch, so that an edit stops the work soon however slow a fight is.
        runSeedBatches({{1}, {static_cast<std::uint64_t>(request.seedCount())}},
                       {std::max(QThread::idealThreadCount() - 1, 1), 1,
                        [&](std::uint64_t) { return progress.goesOn(); }},
                       playSeed, collect);
    }
    return result;
}

} // namespace

LiveSimulation::LiveSimulation() : knownKit_(std::make_shared<std::optional<TypicalKit>>()) {
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &LiveSimulation::start);
}

void LiveSimulation::request(std::optional<LiveRequest> request) {
    if (request == request_) {
        return;
    }
    request_ = std::move(request);
    task_.cancel();
    pause_.stop();
    if (request_ && !(isCurrent() && result_->isFinal())) {
        pause_.start();
    }
    emit changed();
}

void LiveSimulation::start() {
    task_.start([this, request = *request_, knownKit = knownKit_](const Progress& progress) {
        const auto showing = [this](const LiveResult& result) {
            return [this, copy = std::make_shared<const LiveResult>(result)] {
                result_ = copy;
                emit changed();
            };
        };
        return showing(play(request, *knownKit, progress, [&](const LiveResult& rough) {
            progress.showMeanwhile(showing(rough));
        }));
    });
}

} // namespace frostline
