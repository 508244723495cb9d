#include "editor/screens/common/live/live_simulation.h"

#include "editor/jobs/threaded_lab.h"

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

/// `showRough` gets the results on the way to the final one.
LiveResult play(const LiveRequest& request, std::optional<TypicalKit>& knownKit,
                const Progress& progress, const std::function<void(const LiveResult&)>& showRough) {
    LiveResult result = prepared(request, knownKit, progress);
    if (!result.edited) {
        return result;
    }
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto watch = [&](const Lab::Reports& soFar) {
        const auto done = static_cast<std::uint64_t>(soFar.front().after.runs);
        if ((done >= roughSeeds && std::has_single_bit(done)) ||
            sinceReport.hasExpired(longWaitMilliseconds)) {
            result.report = soFar.front();
            showRough(result);
            sinceReport.restart();
        }
    };
    const Lab lab = threadedLab(request.bot, std::max(QThread::idealThreadCount() - 1, 1),
                                [&](std::uint64_t) { return progress.goesOn(); });
    // One seed a batch, so that something shows soon however slow a fight is.
    const Experiment experiment{.variants = {*result.edited},
                                .seeds = {{1}, {static_cast<std::uint64_t>(request.seedCount())}},
                                .baseline =
                                    result.saved ? std::optional(*result.saved) : std::nullopt,
                                .measures = request.measures,
                                .seedsPerBatch = 1};
    if (const std::optional<Lab::Reports> reports = lab.play(experiment, watch)) {
        result.report = reports->front();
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
