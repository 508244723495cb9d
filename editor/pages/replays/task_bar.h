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
    /// Gives a watcher that reports progress through so many commands, and stops when cancelled.
    using Progress = std::function<PositionWatcher(int length)>;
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
