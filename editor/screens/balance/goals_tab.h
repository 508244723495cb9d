#pragma once

#include "editor/screens/balance/study_tab.h"

namespace frostline {

class FigurePicker;

/// Checks the project's goals, and adds one for what the strip plays.
class GoalsTab : public StudyTab {
    Q_OBJECT

public:
    GoalsTab(Document& document, const ScenarioStrip& strip);

    void refresh() override;

protected:
    Work createWork() override;
    bool hasSameInputs() const override;
    QString showStudy() override;
    void showCurrent() override;
    Setting playedSetting() const override;

private:
    void addGoal();
    Path currentGoal() const;

    FigurePicker* figure_;
    QLineEdit* low_;
    QLineEdit* high_;
    QLabel* percentSign_;
};

} // namespace frostline
