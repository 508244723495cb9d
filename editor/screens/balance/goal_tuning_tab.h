#pragma once

#include "core/lab/studies/goal_tuning.h"
#include "editor/screens/balance/swept_field_tab.h"

namespace frostline {

class StudyTable;

/// Finds the least change to some fields that meets all of the project's goals.
class GoalTuningTab : public SweptFieldTab {
    Q_OBJECT

public:
    GoalTuningTab(Document& document, const ScenarioStrip& strip);

    /// The last is always empty, for one more field.
    const QList<SweptFieldPicker*>& fields() const { return fields_; }

    void refresh() override;
    std::string csv() const override;
    std::string json() const override;

protected:
    Work createWork() override;
    QStringList inputs() const override;
    bool hasSameInputs() const override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;

private:
    void addPicker();
    void followFields();
    void take(const GoalTuning& tuning);
    void showCurrentGoal();
    void apply();

    QList<SweptFieldPicker*> fields_;
    QGridLayout* fieldGrid_;
    QScrollArea* fieldScroll_;
    QLabel* verdict_;
    QPushButton* apply_;
    StudyTable* changes_;
    StudyTable* goals_;
    GoalTuning tuning_;
};

} // namespace frostline
