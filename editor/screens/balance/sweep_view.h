#pragma once

#include "core/lab/sweep.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class HeatMap;
class NoteLabel;
class PlotView;

/// One figure of a sweep: a curve for one field, a heat map for two. A note below it names the
/// values that could not be played.
class SweepView : public QWidget {
    Q_OBJECT

public:
    SweepView();

    void showFigure(const Sweep& sweep, const Figure& figure, const Project& project);
    /// Cells count as in `Sweep::cells`.
    void markCell(int cell);

signals:
    void cellChosen(int cell);

private:
    void showCurve(const Sweep& sweep, const Figure& figure, const Project& project);
    void showHeat(const Sweep& sweep, const Figure& figure, const Project& project);
    void showGaps(const Sweep& sweep, const Figure& figure, const Project& project);

    QStackedWidget* charts_;
    PlotView* curve_;
    HeatMap* heat_;
    NoteLabel* gaps_;
    /// The cell of each point of the curve.
    std::vector<int> cellOfPoint_;
    /// Of the heat map.
    int rows_ = 1;
};

/// A line for each field: "Player › HP = 40".
QString cellName(const Sweep& sweep, const SweepCell& cell, const Project& project);

} // namespace frostline
