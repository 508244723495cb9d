#pragma once

#include "editor/screens/balance/balance_tab.h"

namespace frostline {

class Headlines;
class ReportCharts;

/// The figures of one version: headlines, and charts that fill in as the seeds are played. It
/// runs by itself until it has had a result.
class ReportTab : public BalanceTab {
    Q_OBJECT

public:
    ReportTab(Document& document, const ScenarioStrip& strip);

    void forget() override;
    void refresh() override;
    /// A report says how many seeds it has.
    bool canExport() const override { return hasResult() && !isBusy(); }
    std::string csv() const override;
    std::string json() const override;

protected:
    Work createWork() override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;

private:
    /// Off the GUI thread.
    Finish play(const Job& job);
    void take(const Start& start, const Report& report);
    /// With the seeds that the report has so far.
    Scenario scenarioSoFar() const;

    void choose(const Figure& figure);

    Headlines* headlines_;
    ReportCharts* charts_;
    std::optional<Start> start_;
    Report report_;
    Figure chosen_;
};

} // namespace frostline
