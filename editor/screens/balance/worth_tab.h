#pragma once

#include "core/lab/studies/worth.h"
#include "editor/screens/balance/study_tab.h"

namespace frostline {

class FigurePicker;
class HeatMap;

/// Ranks pages, items, enemies or systems by what they do to a figure, or shows the matchups.
class WorthTab : public StudyTab {
    Q_OBJECT

public:
    WorthTab(Document& document, const ScenarioStrip& strip);

    void refresh() override;

protected:
    Work createWork() override;
    bool hasSameInputs() const override;
    QString showStudy() override;
    void showCurrent() override;
    Setting playedSetting() const override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;

private:
    WorthQuestion question() const;
    void followTopic();
    void showRanking();
    void showMatchups();
    void chooseMatchup(Point place);
    QString nameOf(const StudyRow& row) const;
    int enemyCount() const;

    QComboBox* topics_;
    FigurePicker* figure_;
    QStackedWidget* views_;
    HeatMap* matrix_;
    WorthQuestion played_;
    /// Into the study.
    std::vector<Finding> ranking_;
};

} // namespace frostline
