#include "editor/pages/previews/damage_chart.h"

#include "editor/pages/previews/chances.h"
#include "widgets/charts/plot_layout.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace frostline {
namespace {

constexpr double gap = 6;
constexpr double narrowestBar = 3;
constexpr double widestBar = 24;

QString meanText(double mean) {
    return QString::number(mean, 'f', mean < 100 ? 2 : 0);
}

/// Never rounds a small chance to nothing.
QString chanceText(double chance) {
    return DamageChart::tr("%1%").arg(100 * chance, 0, 'g', 3);
}

} // namespace

DamageChart::DamageChart() {
    setAccessibleName(tr("Exact damage by crossings"));
    setMinimumHeight(120);
}

void DamageChart::setOdds(const RowOdds& odds) {
    means_ = odds.meanDamage();
    distributions_ = odds.size() <= largestSize ? odds.distributions() : decltype(distributions_)();
    QStringList means;
    std::ranges::transform(means_, std::back_inserter(means), meanText);
    setAccessibleDescription(tr("Mean damage by crossings, from 0: %1").arg(means.join(", ")));
    update();
}

QRectF DamageChart::area() const {
    const QFontMetrics metrics = fontMetrics();
    const double line = metrics.height() + gap / 2;
    return QRectF(rect()).adjusted(metrics.horizontalAdvance("00") + 2 * gap, line,
                                   -metrics.horizontalAdvance("000000") - gap, -line);
}

QRectF DamageChart::laneOf(int crossings) const {
    QRectF lane = area();
    lane.setHeight(lane.height() / static_cast<double>(means_.size()));
    return lane.translated(0, crossings * lane.height());
}

int DamageChart::mostDamage() const {
    return distributions_.front().back().damage;
}

int DamageChart::totalsPerBar() const {
    return mostDamage() / std::max(static_cast<int>(area().width() / narrowestBar), 1) + 1;
}

double DamageChart::barWidth() const {
    const int bars = mostDamage() / totalsPerBar() + 1;
    return area().width() / bars;
}

/// The middle of the bar that holds this total.
double DamageChart::xOf(int damage) const {
    const int bar = damage / totalsPerBar();
    return area().left() + (bar + 0.5) * barWidth();
}

std::vector<DamageChart::Bar> DamageChart::barsOf(int crossings) const {
    const int perBar = totalsPerBar();
    std::vector<Bar> bars;
    for (const DamageChance& total : distributions_[crossings]) {
        if (bars.empty() || bars.back().low / perBar != total.damage / perBar) {
            bars.push_back({.low = total.damage});
        }
        bars.back().high = total.damage;
        bars.back().chance += total.chance;
    }
    return bars;
}

QString DamageChart::descriptionAt(QPointF spot) const {
    if (distributions_.empty() || !area().contains(spot)) {
        return {};
    }
    const int crossings = std::min(static_cast<int>((spot.y() - area().top()) / laneOf(0).height()),
                                   static_cast<int>(means_.size()) - 1);
    const std::vector<Bar> bars = barsOf(crossings);
    const auto bar = std::ranges::min_element(
        bars, {}, [&](const Bar& each) { return std::abs(xOf(each.low) - spot.x()); });
    const double orMore = std::accumulate(
        bar, bars.end(), 0.0, [](double sum, const Bar& each) { return sum + each.chance; });
    const QString damage = bar->low == bar->high ? QString::number(bar->low)
                                                 : tr("%1 to %2").arg(bar->low).arg(bar->high);
    return tr("Crossings: %1\nDamage %2: %3\nThat or more: %4")
        .arg(QString::number(crossings), damage, chanceText(bar->chance), chanceText(orMore));
}

bool DamageChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), descriptionAt(help->pos()), this);
    return true;
}

void DamageChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintFrame(painter);
    if (distributions_.empty()) {
        painter.drawText(area(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This row has too many possible totals to draw. The means are exact."));
        return;
    }
    paintAxis(painter);
    for (int crossings = 0; crossings < std::ssize(means_); ++crossings) {
        paintBars(painter, crossings);
    }
}

void DamageChart::paintFrame(QPainter& painter) const {
    painter.fillRect(area(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignLeft, tr("Crossings"));
    painter.drawText(rect(), Qt::AlignHCenter, tr("Chance of each damage"));
    painter.drawText(rect(), Qt::AlignRight, tr("Mean"));
    painter.setPen(palette().color(QPalette::Text));
    QFont figures = font();
    figures.setPixelSize(
        std::clamp(static_cast<int>(laneOf(0).height()), 1, fontInfo().pixelSize()));
    painter.setFont(figures);
    constexpr int flags = Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip;
    for (int crossings = 0; crossings < std::ssize(means_); ++crossings) {
        const QRectF lane = laneOf(crossings);
        painter.drawText(QRectF(0, lane.top(), lane.left() - gap, lane.height()), flags,
                         QString::number(crossings));
        painter.drawText(QRectF(0, lane.top(), width(), lane.height()), flags,
                         meanText(means_[crossings]));
    }
    painter.setFont(font());
}

void DamageChart::paintAxis(QPainter& painter) const {
    const double labelWidth = fontMetrics().horizontalAdvance(QString::number(mostDamage()) + "00");
    const int steps = std::clamp(static_cast<int>(area().width() / labelWidth), 1, 10);
    for (const double tick : PlotAxis::covering(0, mostDamage(), steps, 1).ticks) {
        if (const int damage = qRound(tick); damage <= mostDamage()) {
            const double x = xOf(damage);
            painter.setPen(palette().color(QPalette::AlternateBase));
            painter.drawLine(QLineF(x, area().top(), x, area().bottom()));
            painter.setPen(palette().color(QPalette::PlaceholderText));
            painter.drawText(QRectF(x - labelWidth, 0, 2 * labelWidth, height()),
                             Qt::AlignHCenter | Qt::AlignBottom, QString::number(damage));
        }
    }
}

// Each lane has its own scale. Bars are labelled from the tallest down, until one has no room.
void DamageChart::paintBars(QPainter& painter, int crossings) const {
    const QRectF lane = laneOf(crossings);
    const double line = fontMetrics().height();
    const bool hasLabels = lane.height() >= 2 * line;
    const double room = lane.height() - (hasLabels ? line + 2 : 2);
    const double thickness = std::min(barWidth() - 1, widestBar);
    std::vector<Bar> bars = barsOf(crossings);
    std::ranges::stable_sort(bars, std::greater(), &Bar::chance);
    const auto shapeOf = [&](const Bar& bar) {
        const double tall = std::max(room * bar.chance / bars.front().chance, 1.0);
        return QRectF(xOf(bar.low) - thickness / 2, lane.bottom() - tall, thickness, tall);
    };
    painter.fillRect(QRectF(lane.bottomLeft(), QSizeF(lane.width(), 1)), palette().mid());
    std::vector<QRectF> taken;
    for (const Bar& bar : bars) {
        painter.fillRect(taken.emplace_back(shapeOf(bar)), palette().highlight());
    }
    painter.setPen(palette().color(QPalette::Text));
    for (const Bar& bar : hasLabels ? bars : std::vector<Bar>()) {
        const QString text = percentText(bar.chance);
        QRectF label(0, shapeOf(bar).top() - line - 1, fontMetrics().horizontalAdvance(text) + gap,
                     line);
        label.moveLeft(std::max(
            std::min(xOf(bar.low) - label.width() / 2, lane.right() - label.width()), lane.left()));
        if (bar.chance < 0.001 ||
            std::ranges::any_of(taken, [&](QRectF other) { return other.intersects(label); })) {
            return;
        }
        painter.drawText(taken.emplace_back(label), Qt::AlignCenter, text);
    }
}

} // namespace frostline
