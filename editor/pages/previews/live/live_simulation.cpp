#include "editor/pages/previews/live/live_simulation.h"

#include "editor/io/seed_batches.h"

#include <QElapsedTimer>
#include <QtConcurrentRun>

#include <bit>

namespace frostline {
namespace {

using Promise = QPromise<std::shared_ptr<const LiveResult>>;

/// Lets a run of edits, such as a held arrow key, pass before work starts.
constexpr int pauseMilliseconds = 60;
/// A result is reported each time the seeds have doubled from this many, and after a long wait.
constexpr std::uint64_t roughSeeds = 16;
constexpr int longWaitMilliseconds = 400;

LiveResult prepared(const LiveRequest& request, std::optional<TypicalKit>& knownKit,
                    const Promise& promise) {
    StartOptions options;
    std::optional<TypicalStart> typical;
    if (!request.enemy.empty()) {
        options = {.depth = request.depth, .enemies = {request.enemy}};
    }
    if (!request.enemy.empty() && Start::prepare(request.edited, options)) {
        const TypicalKit kit =
            typicalKit(request.edited, *request.saved, request.depth, request.bot, knownKit,
                       [&] { return !promise.isCanceled(); });
        if (!promise.isCanceled()) {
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

void play(Promise& promise, const LiveRequest& request,
          const std::shared_ptr<std::optional<TypicalKit>>& knownKit) {
    LiveResult result = prepared(request, *knownKit, promise);
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto progress = [&](std::uint64_t done) {
        if (result.isFinal() || (done >= roughSeeds && std::has_single_bit(done)) ||
            sinceReport.hasExpired(longWaitMilliseconds)) {
            promise.addResult(std::make_shared<const LiveResult>(result));
            sinceReport.restart();
        }
        return !result.isFinal() && !promise.isCanceled();
    };
    const auto playSeed = [&](SeedRange one) {
        SeedObservations seen{.seed = one.first};
        if (!promise.isCanceled()) {
            seen.edited = observe(result.edited, seen.seed, request);
        }
        if (!promise.isCanceled()) {
            const bool isSame = request.saved == request.edited;
            seen.saved = isSame ? seen.edited : observe(result.saved, seen.seed, request);
        }
        return seen;
    };
    if (progress(0)) {
        // One seed a batch, so that an edit stops the work soon however slow a fight is.
        runSeedBatches({{1}, {static_cast<std::uint64_t>(request.seedCount())}},
                       {std::max(QThread::idealThreadCount() - 1, 1), 1, progress}, playSeed,
                       [&](const SeedObservations& seen) {
                           result.report.add(seen.seed, seen.saved, seen.edited);
                       });
    }
}

} // namespace

LiveSimulation::LiveSimulation() : knownKit_(std::make_shared<std::optional<TypicalKit>>()) {
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &LiveSimulation::start);
    connect(&job_, &QFutureWatcherBase::finished, this, &LiveSimulation::finish);
    // A watcher passes on no result once it has been cancelled.
    connect(&job_, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        result_ = job_.resultAt(index);
        emit changed();
    });
}

LiveSimulation::~LiveSimulation() {
    job_.cancel();
}

void LiveSimulation::request(std::optional<LiveRequest> request) {
    if (request == request_) {
        return;
    }
    request_ = std::move(request);
    job_.cancel();
    pause_.stop();
    if (request_ && !(isCurrent() && result_->isFinal())) {
        pause_.start();
    }
    emit changed();
}

// One job runs at a time, so that a run of edits cannot pile up work.
void LiveSimulation::start() {
    if (request_ && !std::exchange(isRunning_, true)) {
        job_.setFuture(QtConcurrent::run(play, *request_, knownKit_));
    }
}

void LiveSimulation::finish() {
    isRunning_ = false;
    if (job_.isCanceled() && !pause_.isActive() && !(isCurrent() && result_->isFinal())) {
        start();
    }
}

} // namespace frostline
