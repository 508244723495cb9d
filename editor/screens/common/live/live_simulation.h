#pragma once

#include "core/bots/bot_settings.h"
#include "core/lab/arrivals.h"
#include "core/lab/paired_report.h"
#include "editor/jobs/background_task.h"

#include <QTimer>

namespace frostline {

class RunCache;

/// What a bot should play, on two versions of the design.
struct LiveRequest {
    std::shared_ptr<const Ruleset> edited;
    std::shared_ptr<const Ruleset> saved;
    /// The enemy or encounter of single fights; empty for whole runs.
    std::string enemy;
    /// Of a single fight, which starts from arrivals there.
    int depth = 1;
    BotKind bot = BotKind::Greedy;
    /// Only these are counted.
    std::vector<Measure> measures;
    /// A page or an item of which `edited` starts with one more, or empty.
    Path extra;

    /// They count from 1.
    static constexpr std::int64_t seedCount = 1000;

    /// Whether both have the same answer. Names and notes make no difference.
    bool asksTheSameAs(const LiveRequest& other) const;
};

/// What the seeds so far have come to.
struct LiveResult {
    LiveRequest request;
    /// Each version's start, or why it cannot be played.
    Result<Start> edited;
    Result<Start> saved;
    /// `before` is the saved version's, and has no figures if that cannot be played.
    PairedReport report;

    std::int64_t seedsPlayed() const { return report.after.runs; }
    bool isFinal() const { return !edited || seedsPlayed() == LiveRequest::seedCount; }
};

/// Plays the latest request in the background, and reports as it goes: rough at once, then
/// tighter. No call waits for a thread, and neither does the destructor.
class LiveSimulation : public QObject {
    Q_OBJECT

public:
    /// Work starts after this pause, which lets a run of edits pass.
    explicit LiveSimulation(std::chrono::milliseconds pause);

    /// Drops the work under way, unless it is the same. With nothing, work stops.
    void request(std::optional<LiveRequest> request);

    /// The latest, which may answer an earlier request; null before the first.
    const std::shared_ptr<const LiveResult>& result() const { return result_; }
    bool isCurrent() const { return isCurrent_; }
    /// Whether a thread is at work, or soon will be.
    bool isBusy() const { return task_.isBusy() || pause_.isActive(); }

signals:
    /// There is another result, or the one there was is no longer current.
    void changed();

private:
    void start();

    std::optional<LiveRequest> request_;
    std::shared_ptr<const LiveResult> result_;
    bool isCurrent_ = false;
    std::shared_ptr<ArrivalsCache> arrivals_;
    std::shared_ptr<RunCache> runs_;
    QTimer pause_;
    BackgroundTask task_{Priority::Live};
};

} // namespace frostline
