#pragma once

#include "core/lab/sweep.h"
#include "editor/screens/balance/swept_field_tab.h"

#include <array>

namespace frostline {

class FigurePicker;
class SweepView;

/// Plays the seeds at several values of one or two fields.
class SweepTab : public SweptFieldTab {
    Q_OBJECT

public:
    SweepTab(Document& document, const ScenarioStrip& strip);

    /// The first is 0, and the second, which may stay empty, is 1.
    SweptFieldPicker& field(int index) const { return *fields_.at(index); }

    /// Sets it to sweep this field alone.
    void prepare(const Path& number, const Figure& figure);
    void refresh() override;
    // Both have the figure on show.
    std::string csv() const override;
    std::string json() const override;

protected:
    Work createWork() override;
    QStringList inputs() const override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;

private:
    QWidget* createControls();
    void followFields();
    /// Off the GUI thread.
    Finish play(const Job& job, const std::vector<SweepAxis>& axes);
    void take(std::shared_ptr<const Sweep> sweep, const StartOptions& options);
    void showFigure();
    void chooseCell(int index);

    std::array<SweptFieldPicker*, 2> fields_;
    std::array<QSpinBox*, 2> counts_;
    QToolButton* removeSecond_;
    FigurePicker* figure_;
    SweepView* view_;

    std::shared_ptr<const Sweep> sweep_;
    std::optional<int> chosenCell_;
};

} // namespace frostline
