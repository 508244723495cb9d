#include "editor/screens/enemies/damage_chart.h"

#include "editor/screens/common/chances.h"

namespace frostline {
namespace {

constexpr int narrowestBar = 4;

QString meanText(double mean) {
    return QString::number(mean, 'f', mean < 100 ? 2 : 0);
}

/// Never rounds a small chance to nothing.
QString chanceText(double chance) {
    return DamageChart::tr("%1%").arg(100 * chance, 0, 'g', 3);
}

/// A bar for each `binSize` totals, where any of them can come up.
std::vector<PlotPoint> barsOf(const DamageDistribution& totals, int binSize, int crossings) {
    std::vector<PlotPoint> bars;
    double orMore = 0;
    for (auto total = totals.rbegin(); total != totals.rend();) {
        const int high = total->damage;
        int low = high;
        double chance = 0;
        for (; total != totals.rend() && total->damage / binSize == high / binSize; ++total) {
            low = total->damage;
            chance += total->chance;
        }
        orMore += chance;
        const QString damage =
            low == high ? QString::number(low) : DamageChart::tr("%1 to %2").arg(low).arg(high);
        bars.push_back(
            {.position = high - high % binSize + (binSize - 1) / 2.0,
             .value = chance,
             .description = DamageChart::tr("Crossings: %1\nDamage %2: %3\nThat or more: %4")
                                .arg(QString::number(crossings), damage, chanceText(chance),
                                     chanceText(orMore)),
             .label = chance < 0.001 ? QString() : percentText(chance)});
    }
    std::ranges::reverse(bars);
    return bars;
}

} // namespace

DamageChart::DamageChart() {
    setMinimumHeight(120);
    setFocusPolicy(Qt::NoFocus);
}

void DamageChart::setOdds(const RowOdds& odds) {
    means_ = odds.meanDamage();
    distributions_ = odds.size() <= largestSize ? odds.distributions() : decltype(distributions_)();
    showOdds();
}

void DamageChart::resizeEvent(QResizeEvent* event) {
    PlotView::resizeEvent(event);
    showOdds();
}

void DamageChart::showOdds() {
    const int mostDamage = distributions_.empty() ? 0 : distributions_.front().back().damage;
    Plot plot{.kind = PlotKind::Histograms,
              .title = tr("Chance of each damage"),
              .binSize = mostDamage / std::max(width() / narrowestBar, 1) + 1,
              .nameTitle = tr("Crossings"),
              .noteTitle = tr("Mean"),
              .placeholder =
                  tr("This row has too many possible totals to draw. The means are exact.")};
    QStringList means;
    for (int crossings = 0; crossings < std::ssize(means_); ++crossings) {
        means << meanText(means_[crossings]);
        plot.series.push_back({.name = QString::number(crossings), .note = means.back()});
        if (!distributions_.empty()) {
            plot.series.back().points = barsOf(distributions_[crossings], plot.binSize, crossings);
        }
    }
    setPlot(std::move(plot));
    setAccessibleName(tr("Exact damage by crossings"));
    setAccessibleDescription(tr("Mean damage by crossings, from 0: %1").arg(means.join(", ")));
}

} // namespace frostline
