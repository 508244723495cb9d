#pragma once

#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class HeatMap;
class ProjectCurvePlot;

/// For a table of weights by depth: the plot of one entry's weight, above every entry's real
/// chance at each depth where the table is used.
class WeightsByDepth : public QWidget {
    Q_OBJECT

public:
    explicit WeightsByDepth(const EditorContext& context);

    void showEntry(const Path& entry);

signals:
    void entryChosen(const frostline::Path& entry);

private:
    void showChances();
    void choose(Point place);

    EditorContext context_;
    Path table_;
    QLabel* caption_;
    ProjectCurvePlot* plot_;
    HeatMap* chances_;
};

} // namespace frostline
