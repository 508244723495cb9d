#pragma once

#include "editor/exchange/reports/study_json.h"
#include "editor/screens/balance/balance_tab.h"
#include "editor/screens/balance/study_table.h"

namespace frostline {

/// A tab whose work is one Study, shown as a table that fills in as seeds are played.
class StudyTab : public BalanceTab {
    Q_OBJECT

public:
    std::string csv() const override;
    std::string json() const override;

protected:
    StudyTab(Document& document, const ScenarioStrip& strip, QString invitation);

    /// Off the GUI thread. `passes` is how often it goes through the seeds.
    Finish play(const Job& job, Result<Study> study, bool playsAllSeeds, int passes = 1);

    /// Fills the table from `study`, and returns the caption.
    virtual QString showStudy() = 0;
    /// Follows the table's current line, if there is one.
    virtual void showCurrent() = 0;
    virtual Setting playedSetting() const = 0;
    void showStale(bool isStale) override { setFaded(table_, isStale); }
    QList<QWidget*> pictured() const override { return {table_}; }

    /// Only while there is a result.
    const Study& study() const { return *study_; }
    StudyTable* table() const { return table_; }
    /// For the tab to put among its controls.
    QCheckBox* allSeeds() const { return allSeeds_; }

private:
    std::shared_ptr<const Study> study_;
    StudyTable* table_;
    QCheckBox* allSeeds_;
};

/// A line a goal.
void showGoals(StudyTable& table, const Study& study, const Project& project);

} // namespace frostline
