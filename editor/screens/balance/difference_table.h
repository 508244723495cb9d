#pragma once

#include "core/lab/paired_report.h"

#include <QTreeWidget>

namespace frostline {

/// A row for each figure of a comparison: before, after, the difference and the verdict.
class DifferenceTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Before, After, Difference, Judgement };

    DifferenceTable();

    void showReport(const PairedReport& report, const std::map<Figure, Verdict>& verdicts,
                    const Project& project);
    /// Hides the figures that are identical or within noise.
    void setOnlyClear(bool onlyClear);
    /// Makes its row the current one, without a signal.
    void markFigure(const Figure& figure);

signals:
    void figureChosen(const frostline::Figure& figure);

private:
    struct Row {
        Figure figure;
        bool isClear = false;
    };

    void addRow(const PairedReport& report, const Figure& figure, Verdict verdict,
                const Project& project);

    std::vector<Row> rows_;
    bool onlyClear_ = false;
};

} // namespace frostline
