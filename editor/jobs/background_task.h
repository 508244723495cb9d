#pragma once

#include "core/replay/verification.h"
#include "editor/jobs/scheduler.h"

#include <QObject>

namespace frostline {

/// The latest result of one kind of request, worked out on the Scheduler and handed to the GUI
/// thread. New work starts once the work that it replaces has returned, so requests neither pile up
/// nor run side by side. No call waits for a thread, and neither does the destructor.
class BackgroundTask : public QObject {
    Q_OBJECT
    struct Mailbox;

public:
    static constexpr int wholeProgress = 1000;

    /// Runs on the GUI thread, unless the work was cancelled or replaced. It may be empty.
    using Finish = std::function<void()>;

    /// The work's side of the task.
    class Progress {
    public:
        explicit Progress(Mailbox& mailbox) : mailbox_(mailbox) {}

        bool goesOn() const;
        /// The watcher is told how many are done, and answers whether to go on.
        std::function<bool(std::uint64_t done)> through(std::uint64_t count) const;
        PositionWatcher throughCommands(int count) const;
        /// Hands over something to run before the end. If the GUI thread is behind, a later one
        /// replaces it.
        void showMeanwhile(Finish show) const;

    private:
        Mailbox& mailbox_;
    };

    /// It must own all that it reads.
    using Work = std::function<Finish(const Progress& progress)>;

    explicit BackgroundTask(Priority priority) : priority_(priority) {}
    ~BackgroundTask() override;

    /// Takes the place of any work under way.
    void start(Work work);
    void cancel();
    bool isBusy() const { return isBusy_; }

signals:
    /// Out of `wholeProgress`.
    void progressed(int done);
    void busyChanged(bool isBusy);

protected:
    void customEvent(QEvent* event) override;

private:
    void startWaitingWork();

    Priority priority_;
    /// Of the work that is on a thread, cancelled or not.
    std::shared_ptr<Mailbox> mailbox_;
    Work waiting_;
    bool isBusy_ = false;
};

} // namespace frostline
