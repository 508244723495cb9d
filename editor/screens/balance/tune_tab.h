#pragma once

#include "core/lab/tuning.h"
#include "editor/screens/balance/swept_field_tab.h"

#include <array>

namespace frostline {

class FigurePicker;
class PlotView;

/// Searches for the value of a field at which a figure meets a target.
class TuneTab : public SweptFieldTab {
    Q_OBJECT

public:
    TuneTab(Document& document, const ScenarioStrip& strip);

    SweptFieldPicker& field() const { return *field_; }
    /// Gives the field the value that was found, as one undo step. It is enabled only while the
    /// result is current and in view.
    QAction* applyAction() const { return apply_; }

    /// Fills in all but the target, which gets the focus.
    void askForTarget(const Path& field, const Figure& figure);

    void refresh() override;
    bool canExport() const override { return BalanceTab::canExport() && hasVerdict_; }
    std::string csv() const override;
    std::string json() const override;

protected:
    Work createWork() override;
    QStringList inputs() const override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;
    void hideEvent(QHideEvent*) override { showStale(isStale()); }

private:
    QWidget* createControls();
    QWidget* createResult();
    void followFigure();
    /// Off the GUI thread.
    Finish play(const Job& job, const TuningGoal& goal);
    void takePart(const TuningGoal& goal, const Tuning& soFar, const StartOptions& options);
    void take(const TuningGoal& goal, const Tuning& tuning, const StartOptions& options);
    void showProbes();
    void chooseProbe(int series, int point);
    void apply();

    SweptFieldPicker* field_;
    FigurePicker* figure_;
    QLineEdit* target_;
    QLineEdit* tolerance_;
    /// After the target and the tolerance of a share.
    std::array<QLabel*, 2> percentSigns_{};
    QLabel* verdict_;
    QAction* apply_;
    PlotView* plot_;

    TuningGoal goal_;
    Tuning tuning_;
    /// Until then `tuning_` has only the probes so far.
    bool hasVerdict_ = false;
};

} // namespace frostline
