#pragma once

#include "core/lab/paired_report.h"
#include "core/lab/typical_kit.h"
#include "editor/jobs/background_task.h"

#include <QTimer>

namespace frostline {

/// What a bot should play, on two versions of the design.
struct LiveRequest {
    std::shared_ptr<const Ruleset> edited;
    std::shared_ptr<const Ruleset> saved;
    /// The enemy or encounter of single fights; empty for whole runs.
    std::string enemy;
    /// Of a single fight, which starts with the kit that is typical there.
    int depth = 1;
    BotKind bot = BotKind::Greedy;
    /// Only these are counted.
    std::vector<Measure> measures;

    /// They count from 1.
    std::int64_t seedCount() const { return enemy.empty() ? 1000 : 4000; }

    friend bool operator==(const LiveRequest&, const LiveRequest&) = default;
};

/// What the seeds so far have come to.
struct LiveResult {
    LiveRequest request;
    /// Each version's start, or why it cannot be played.
    Result<Start> edited;
    Result<Start> saved;
    std::optional<TypicalStart> kit;
    /// `before` is the saved version's, and has no figures if that cannot be played.
    PairedReport report;

    std::int64_t seedsPlayed() const { return report.after.runs; }
    bool isFinal() const { return !edited || seedsPlayed() == request.seedCount(); }
};

/// Plays the latest request in the background, and reports as it goes: rough at once, then
/// tighter. No call waits for a thread, and neither does the destructor.
class LiveSimulation : public QObject {
    Q_OBJECT

public:
    LiveSimulation();

    /// Drops the work under way, unless it is the same. With nothing, work stops.
    void request(std::optional<LiveRequest> request);

    /// The latest, which may answer an earlier request; null before the first.
    const std::shared_ptr<const LiveResult>& result() const { return result_; }
    bool isCurrent() const { return result_ && result_->request == request_; }
    /// Whether a thread is at work, or soon will be.
    bool isBusy() const { return task_.isBusy() || pause_.isActive(); }

signals:
    /// There is another result, or the one there was is no longer current.
    void changed();

private:
    void start();

    std::optional<LiveRequest> request_;
    std::shared_ptr<const LiveResult> result_;
    /// Only the job touches it, and there is one job at a time.
    std::shared_ptr<std::optional<TypicalKit>> knownKit_;
    QTimer pause_;
    BackgroundTask task_{Priority::Live};
};

} // namespace frostline
