#pragma once

#include "editor/jobs/background_task.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// A BackgroundTask with its progress and a button that cancels. It is in view only while busy.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    explicit TaskBar(Priority priority);

    /// Takes the place of any work under way. In the caption, %p stands for the percentage.
    void start(const QString& caption, BackgroundTask::Work work);
    void cancel() { task_.cancel(); }
    bool isBusy() const { return task_.isBusy(); }

signals:
    /// The user has pressed the button.
    void cancelled();

private:
    QProgressBar* bar_;
    BackgroundTask task_;
};

} // namespace frostline
