#pragma once

#include "core/lab/paired_report.h"
#include "editor/screens/balance/balance_tab.h"

namespace frostline {

class DifferenceTable;
class FigureChart;

/// The project as it stands, against its saved version or another file, on the same seeds.
class CompareTab : public BalanceTab {
    Q_OBJECT

public:
    CompareTab(Document& document, const ScenarioStrip& strip);

    /// Asks for a project file, and compares with it.
    void chooseFile();
    void compareWith(const QString& fileName);

    std::string csv() const override;
    std::string json() const override;

protected:
    Work createWork() override;
    bool hasSameInputs() const override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;

private:
    /// The earlier version: saved rules, or else a file that is read at each run.
    struct Baseline {
        std::shared_ptr<const Ruleset> rules;
        QString fileName;
    };
    struct Comparison {
        Start before;
        Start after;
        PairedReport report;
        std::map<Figure, Verdict> verdicts;
    };

    QWidget* createControls();
    Baseline baseline() const;
    /// Off the GUI thread.
    Finish play(const Job& job, const Baseline& baseline);
    Finish stoppedByBaseline(const Baseline& baseline, const Problem& problem);
    void take(std::shared_ptr<const Comparison> comparison);
    void choose(const Figure& figure);

    QComboBox* baselines_;
    QCheckBox* onlyClear_;
    QLabel* verdict_;
    DifferenceTable* table_;
    FigureChart* chart_;
    QScrollArea* scroll_;

    Baseline played_;
    std::shared_ptr<const Comparison> comparison_;
};

} // namespace frostline
