#pragma once

#include "core/replay/verification.h"

#include <QFutureWatcher>
#include <QWidget>

class QProgressBar;

namespace frostline {

/// Runs one piece of work at a time off the GUI thread. It is in view only meanwhile, with the
/// progress and a button that cancels.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    /// Runs on the GUI thread, unless the work was cancelled or replaced.
    using Finish = std::function<void()>;
    /// Gives watchers that report progress through so much work, and stop it when it is cancelled.
    class Progress {
    public:
        explicit Progress(QPromise<Finish>& promise) : promise_(promise) {}

        /// Through so many commands of a run.
        PositionWatcher operator()(int length) const;
        /// The watcher is told how many are done, and answers whether to go on.
        std::function<bool(std::uint64_t done)> through(std::uint64_t count) const;

    private:
        QPromise<Finish>& promise_;
    };
    /// It must own all that it reads.
    using Work = std::function<Finish(const Progress& progress)>;

    TaskBar();
    ~TaskBar() override;

    /// Takes the place of any work under way.
    void start(const QString& caption, Work work);
    void cancel();
    bool isBusy() const { return watcher_ != nullptr; }

signals:
    /// By the button.
    void cancelled();

private:
    QProgressBar* bar_;
    QFutureWatcher<Finish>* watcher_ = nullptr;
};

} // namespace frostline
