#pragma once

#include "core/base/seed.h"
#include "core/combat/events.h"
#include "editor/jobs/background_task.h"
#include "widgets/qt_fwd.h"

#include <QDateTime>
#include <QWidget>

namespace frostline {

/// What the list says of a run's file.
struct ListedRun {
    QString path;
    QDateTime modified;
    qint64 bytes = 0;
    bool isBugReport = false;
    /// Absent if the file cannot be read. `notes` then says why.
    std::optional<Seed> seed;
    QString project;
    Outcome outcome = Outcome::Unfinished;
    int depth = 0;
    int commands = 0;
    QString notes;
};

/// The recent runs and the bug reports, newest first, with a filter that finds a seed.
class RunList : public QWidget {
    Q_OBJECT

public:
    RunList();

signals:
    void fileChosen(const QString& path);

protected:
    /// Looks at the folders again.
    void showEvent(QShowEvent*) override;

private:
    void setUpTable();
    void showRuns();
    QString hint() const;
    QString currentPath() const;
    void openCurrent();

    QLineEdit* filter_;
    QPushButton* open_;
    QTreeWidget* table_;
    QLabel* hint_;
    BackgroundTask reading_{Priority::Preview};
    std::vector<ListedRun> runs_;
};

} // namespace frostline
