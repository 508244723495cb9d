#pragma once

#include "core/analysis/odds.h"

#include <QWidget>

namespace frostline {

/// The exact distribution of a row's damage: a histogram for each number of crossings, one under
/// another on the same axis, with its mean.
class DamageChart : public QWidget {
    Q_OBJECT

public:
    /// Past this `RowOdds::size` only the means are shown, so that an edit never waits.
    static constexpr std::int64_t largestSize = 60'000;

    DamageChart();

    void setOdds(const RowOdds& odds);
    /// By crossings.
    const std::vector<double>& means() const { return means_; }
    /// What the tool tip says of the bar nearest to the spot; empty away from the bars.
    QString descriptionAt(QPointF spot) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The totals from `low` to `high`, which are one total wherever there is room.
    struct Bar {
        int low = 0;
        int high = 0;
        double chance = 0;
    };

    QRectF area() const;
    QRectF laneOf(int crossings) const;
    int mostDamage() const;
    int totalsPerBar() const;
    double barWidth() const;
    double xOf(int damage) const;
    std::vector<Bar> barsOf(int crossings) const;
    void paintFrame(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;
    void paintBars(QPainter& painter, int crossings) const;

    std::vector<double> means_;
    std::vector<DamageDistribution> distributions_;
};

} // namespace frostline
