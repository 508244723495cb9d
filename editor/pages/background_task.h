#pragma once

#include "core/replay/verification.h"

#include <QFutureWatcher>
#include <QTimer>

namespace frostline {

/// Runs one piece of work at a time off the GUI thread. No call waits for the thread, and neither
/// does the destructor.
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
        Progress(QPromise<Finish>& promise, Mailbox& mailbox)
            : promise_(promise), mailbox_(mailbox) {}

        bool goesOn() const;
        /// The watcher is told how many are done, and answers whether to go on.
        std::function<bool(std::uint64_t done)> through(std::uint64_t count) const;
        PositionWatcher throughCommands(int count) const;
        /// Hands over something to run before the end. A later one, or the end, may replace it.
        void showMeanwhile(Finish show) const;

    private:
        QPromise<Finish>& promise_;
        Mailbox& mailbox_;
    };

    /// It must own all that it reads.
    using Work = std::function<Finish(const Progress& progress)>;

    BackgroundTask();
    ~BackgroundTask() override;

    /// Takes the place of any work under way.
    void start(Work work);
    void cancel();
    /// Tells the work to stop, and still runs what it returns.
    void cutShort();
    bool isBusy() const { return watcher_ != nullptr; }

signals:
    /// Out of `wholeProgress`.
    void progressed(int done);
    void busyChanged(bool isBusy);

private:
    void collectMail();
    void finish();

    QFutureWatcher<Finish>* watcher_ = nullptr;
    std::shared_ptr<Mailbox> mailbox_;
    QTimer mailTimer_;
};

} // namespace frostline
