#pragma once

#include "core/lab/surveys/odds.h"
#include "widgets/charts/plot_view.h"

namespace frostline {

/// The exact distribution of a row's damage: a histogram for each number of crossings, one under
/// another on the same axis, with its mean.
class DamageChart : public PlotView {
    Q_OBJECT

public:
    /// Past this `RowOdds::size` only the means are shown, so that an edit never waits.
    static constexpr std::int64_t largestSize = 60'000;

    DamageChart();

    void setOdds(const RowOdds& odds);
    /// By crossings.
    const std::vector<double>& means() const { return means_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// A bar leads nowhere, so there is nothing to mark.
    void choose() override {}

private:
    void showOdds();

    std::vector<double> means_;
    std::vector<DamageDistribution> distributions_;
};

} // namespace frostline
