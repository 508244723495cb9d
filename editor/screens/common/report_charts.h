#pragma once

#include "core/rules/ruleset.h"
#include "editor/screens/common/figure_chart.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// The main charts of a report, or all of one measure, under a list that chooses which.
class ReportCharts : public QWidget {
    Q_OBJECT

public:
    /// `hint` says what a click on the overview does.
    explicit ReportCharts(QString hint);

    void offerViews(const Ruleset& rules, bool isFight);
    /// What they refer to must last until the next call.
    void showReports(std::vector<ChartedReport> versions);
    void markFigure(const Figure& figure);
    void setStale(bool isStale);
    /// The charts alone.
    QWidget* sheet() const;

signals:
    void figureChosen(const frostline::Figure& figure);

private:
    void showCharts();

    QString hint_;
    QComboBox* views_;
    QLabel* help_;
    QGridLayout* grid_;
    QScrollArea* scroll_;
    std::vector<FigureChart*> overview_;
    FigureChart* single_;
    std::vector<ChartedReport> versions_;
    bool isFight_ = false;
    Figure marked_;
};

} // namespace frostline
