#pragma once

#include "core/lab/studies/blame.h"
#include "editor/screens/balance/baseline_picker.h"
#include "editor/screens/balance/study_tab.h"

namespace frostline {

class FigurePicker;

/// Says which of the changes since an earlier version moved a figure, and takes one back.
class BlameTab : public StudyTab {
    Q_OBJECT

public:
    BlameTab(Document& document, const ScenarioStrip& strip);

    BaselinePicker& baselines() const { return *baselines_; }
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
    /// Off the GUI thread.
    Finish blame(const Job& job, const Baseline& baseline, const Figure& figure,
                 bool playsAllSeeds);
    /// From the earlier version that was played.
    ProjectDiff diffTo(const Project& later) const;
    /// Those of the current line that the project still has.
    std::vector<Path> revertible(const ProjectDiff& diff) const;
    void revert();

    BaselinePicker* baselines_;
    FigurePicker* figure_;
    QLabel* verdict_;
    QPushButton* revert_;
    Baseline playedBaseline_;
    Figure playedFigure_;
    /// Into the study.
    std::vector<BlameLine> lines_;
};

} // namespace frostline
