#pragma once

#include "core/lab/paired_report.h"
#include "editor/screens/balance/balance_tab.h"
#include "editor/screens/balance/baseline_picker.h"

namespace frostline {

class DifferenceTable;
class FigureChart;

/// The project as it stands, against an earlier version, on the same seeds.
class CompareTab : public BalanceTab {
    Q_OBJECT

public:
    CompareTab(Document& document, const ScenarioStrip& strip);

    BaselinePicker& baselines() const { return *baselines_; }

    std::string csv() const override;
    std::string json() const override;

protected:
    Work createWork() override;
    bool hasSameInputs() const override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;

private:
    struct Comparison {
        Start before;
        Start after;
        PairedReport report;
        std::map<Figure, Verdict> verdicts;
    };

    QWidget* createControls();
    /// Off the GUI thread.
    Finish play(const Job& job, const Baseline& baseline);
    void take(std::shared_ptr<const Comparison> comparison);
    void choose(const Figure& figure);

    BaselinePicker* baselines_;
    QCheckBox* onlyClear_;
    QLabel* verdict_;
    DifferenceTable* table_;
    FigureChart* chart_;
    QScrollArea* scroll_;

    Baseline played_;
    std::shared_ptr<const Comparison> comparison_;
};

} // namespace frostline
