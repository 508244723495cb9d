#include "editor/screens/common/live/live_simulation.h"

#include "core/content/differences.h"
#include "core/lab/run_cache.h"
#include "core/lab/studies/worth.h"
#include "editor/jobs/threaded_lab.h"

#include <QElapsedTimer>

#include <bit>

namespace frostline {
namespace {

using Progress = BackgroundTask::Progress;

/// A result is reported each time the seeds have doubled from this many, and after a long wait.
constexpr std::uint64_t roughSeeds = 16;
constexpr int longWaitMilliseconds = 400;

LiveResult prepared(const LiveRequest& request, ArrivalsCache& arrivals, const Progress& progress) {
    StartOptions options;
    if (!request.enemy.empty()) {
        options = {.depth = request.depth, .enemies = {request.enemy}};
    }
    if (!request.enemy.empty() && Start::prepare(request.edited, options)) {
        const FoundArrivals found =
            arrivals.find(withSavedOpponent(request.edited, *request.saved, request.enemy),
                          request.depth, request.bot, [&] { return progress.goesOn(); });
        if (!found) {
            return {request, found.problem(), found.problem()};
        }
        options.arrivals = *found;
    }
    const Result<Start> edited = Start::prepare(request.edited, options);
    return {request,
            edited && !request.extra.empty() ? withOneMore(*edited, request.extra) : edited,
            Start::prepare(request.saved, options)};
}

/// `showRough` gets the results on the way to the final one.
LiveResult play(LiveResult result, const std::shared_ptr<RunCache>& runs, const Progress& progress,
                const std::function<void(const LiveResult&)>& showRough) {
    const LiveRequest request = result.request;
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
    const Lab lab = threadedLab(
        request.bot, std::max(QThread::idealThreadCount() - 1, 1),
        [&](std::uint64_t) { return progress.goesOn(); }, request.enemy.empty() ? runs : nullptr);
    // One seed a batch, so that something shows soon however slow a fight is.
    const Experiment experiment{.variants = {*result.edited},
                                .seeds = {{1}, {LiveRequest::seedCount}},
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

bool LiveRequest::asksTheSameAs(const LiveRequest& other) const {
    return std::tie(enemy, depth, bot, measures, extra) ==
               std::tie(other.enemy, other.depth, other.bot, other.measures, other.extra) &&
           playAlike(Node(edited->project), Node(other.edited->project)) &&
           playAlike(Node(saved->project), Node(other.saved->project));
}

LiveSimulation::LiveSimulation(std::chrono::milliseconds pause)
    : arrivals_(std::make_shared<ArrivalsCache>()), runs_(std::make_shared<RunCache>()) {
    pause_.setSingleShot(true);
    pause_.setInterval(pause);
    connect(&pause_, &QTimer::timeout, this, &LiveSimulation::start);
}

void LiveSimulation::request(std::optional<LiveRequest> request) {
    // Even a name or a look can have an error that stops play.
    const auto isAnsweredBy = [&](const LiveRequest& other) {
        return request && request->asksTheSameAs(other) &&
               request->edited->problems().size() == other.edited->problems().size();
    };
    if (request_ ? isAnsweredBy(*request_) : !request) {
        return;
    }
    isCurrent_ = result_ && isAnsweredBy(result_->request);
    request_ = std::move(request);
    task_.cancel();
    pause_.stop();
    if (request_ && !(isCurrent() && result_->isFinal())) {
        pause_.start();
    }
    emit changed();
}

void LiveSimulation::start() {
    task_.start(
        [this, request = *request_, arrivals = arrivals_, runs = runs_](const Progress& progress) {
            const auto showing = [this](const LiveResult& result) {
                return [this, copy = std::make_shared<const LiveResult>(result)] {
                    result_ = copy;
                    isCurrent_ = true;
                    emit changed();
                };
            };
            return showing(
                play(prepared(request, *arrivals, progress), runs, progress,
                     [&](const LiveResult& rough) { progress.showMeanwhile(showing(rough)); }));
        });
}

} // namespace frostline
