#pragma once

#include "core/lab/replays/habits.h"
#include "core/lab/report.h"
#include "editor/screens/replays/listed_run.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// Finds a position in a replay, off the GUI thread.
using MomentFinder = std::function<int(const Replay&)>;

/// The runs behind whatever was clicked last. A click on one asks for its moment.
class MomentList : public QWidget {
    Q_OBJECT

public:
    MomentList();

    /// Runs are numbered by their places among these files.
    void setFiles(RunSource source, QStringList files);
    /// Empties the list.
    void begin(const QString& title, const QString& detail = {});
    void add(RunMoment moment, const QString& value);
    /// The report has the runs' numbers for its seeds.
    void showFigure(const Figure& figure, const Report& report, const Project& project,
                    bool startsWithLowest = false);

signals:
    void momentChosen(const QString& path, const frostline::MomentFinder& where);

private:
    void addRow(int run, const QString& value, MomentFinder where);
    void choose(const QTreeWidgetItem* item);

    QLabel* title_;
    QLabel* detail_;
    QTreeWidget* list_;
    RunSource source_;
    QStringList files_;
    std::vector<std::pair<QString, MomentFinder>> moments_;
};

} // namespace frostline
