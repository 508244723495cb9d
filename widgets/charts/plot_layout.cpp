#include "widgets/charts/plot_layout.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <limits>

namespace frostline {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double widestColumn = 48;
constexpr double widestHistogramBar = 24;

struct Extent {
    double low = infinity;
    double high = -infinity;

    void include(double number) {
        if (std::isfinite(number)) {
            low = std::min(low, number);
            high = std::max(high, number);
        }
    }
};

PlotAxis valueAxis(const Plot& plot, int steps) {
    Extent values{.low = 0, .high = 0};
    Extent intervals = values;
    values.include(plot.target.value_or(0));
    for (const PlotSeries& series : plot.series) {
        for (const PlotPoint& point : series.points) {
            values.include(point.value);
            intervals.include(plot.showsShares ? std::min(point.high, 1.0) : point.high);
            // The interval of a rare event may dip below 0, where no value can lie.
            intervals.include(point.value < 0 ? point.low : 0);
        }
    }
    // The vast interval of a point with few seeds runs off the edge, lest it flatten the rest.
    const double reach = values.low < values.high ? values.high - values.low : infinity;
    return PlotAxis::covering(std::clamp(intervals.low, values.low - reach, values.low),
                              std::clamp(intervals.high, values.high, values.high + reach), steps);
}

PlotAxis numberAxis(const Plot& plot, int steps) {
    Extent extent;
    bool isWhole = true;
    for (const PlotSeries& series : plot.series) {
        for (const PlotPoint& point : series.points) {
            extent.include(point.position);
            isWhole = isWhole && point.position == std::floor(point.position);
        }
    }
    if (extent.low > extent.high) {
        return {};
    }
    PlotAxis axis = PlotAxis::covering(extent.low, extent.high, steps, isWhole ? 1 : 0);
    const double margin = extent.low < extent.high ? (extent.high - extent.low) / 30 : 1;
    axis.low = extent.low - margin;
    axis.high = extent.high + margin;
    std::erase_if(axis.ticks, [&](double tick) { return tick < axis.low || tick > axis.high; });
    return axis;
}

PlotAxis categoryAxis(const Plot& plot) {
    return {.low = -0.5, .high = std::max(static_cast<int>(plot.categories.size()), 1) - 0.5};
}

int headingHeight(const Plot& plot, const QFontMetrics& metrics) {
    return hasHeading(plot) ? metrics.height() + PlotLayout::gap : 0;
}

int rowHeight(const Plot& plot, const QFontMetrics& metrics) {
    return metrics.height() + (plot.series.size() > 1 ? 10 : 3);
}

/// Below the rows are the ticks.
int rowsFootHeight(const QFontMetrics& metrics) {
    return metrics.height() + PlotLayout::gap / 2;
}

} // namespace

PlotAxis PlotAxis::covering(double low, double high, int steps, double leastStep) {
    high = high > low ? high : low + 1;
    const double rough = std::max((high - low) / std::max(steps, 1), leastStep);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    constexpr double slack = 1e-9;
    double step = 10 * power;
    for (const int multiple : {5, 2, 1}) {
        step = multiple * power >= rough * (1 - slack) ? multiple * power : step;
    }
    PlotAxis axis;
    const auto last = std::llround(std::ceil(high / step - slack));
    for (auto index = std::llround(std::floor(low / step + slack)); index <= last; ++index) {
        axis.ticks.push_back(static_cast<double>(index) * step);
    }
    axis.low = axis.ticks.front();
    axis.high = axis.ticks.back();
    return axis;
}

double PlotAxis::shareOf(double number) const {
    return std::clamp((number - low) / (high - low), 0.0, 1.0);
}

QString tickLabel(double number) {
    return QLocale().toString(number, 'g', 9);
}

bool hasHeading(const Plot& plot) {
    return !plot.title.isEmpty() || plot.series.size() > 1;
}

PlotLayout::PlotLayout(const Plot& plot, QSize size, const QFontMetrics& metrics)
    : plot_(plot), line_(metrics.height()) {
    if (plot.kind == PlotKind::Rows) {
        layOutRows(size, metrics);
    } else if (plot.kind == PlotKind::Histograms) {
        layOutHistograms(size, metrics);
    } else {
        layOutUpright(size, metrics);
    }
}

int PlotLayout::heightOfRows(const Plot& plot, const QFontMetrics& metrics) {
    return headingHeight(plot, metrics) + rowsFootHeight(metrics) +
           static_cast<int>(plot.categories.size()) * rowHeight(plot, metrics);
}

void PlotLayout::layOutRows(QSize size, const QFontMetrics& metrics) {
    int names = 0;
    for (const QString& name : plot_.categories) {
        names = std::max(names, metrics.horizontalAdvance(name) + 1);
    }
    const int left = std::min(names, size.width() * 2 / 5) + gap;
    const int labels = metrics.horizontalAdvance("100.0%") + gap;
    const int top = headingHeight(plot_, metrics);
    const int needed = static_cast<int>(plot_.categories.size()) * rowHeight(plot_, metrics);
    const int room = size.height() - top - rowsFootHeight(metrics);
    area_ = QRectF(left, top, std::max(size.width() - left - labels, 1),
                   std::clamp(room, 1, std::max(needed * 3 / 2, 1)));
    values_ = valueAxis(plot_, std::clamp(static_cast<int>(area_.width()) / labels, 2, 8));
    positions_ = categoryAxis(plot_);
}

void PlotLayout::layOutUpright(QSize size, const QFontMetrics& metrics) {
    const int line = metrics.height();
    const int top = headingHeight(plot_, metrics) + line / 2;
    const int foot = line * (plot_.positionTitle.isEmpty() ? 1 : 2) + gap / 2;
    const int height = std::max(size.height() - top - foot, 1);
    values_ = valueAxis(plot_, std::clamp(height / (line + gap), 2, 8));
    int labels = 0;
    for (const double tick : values_.ticks) {
        labels = std::max(labels, metrics.horizontalAdvance(valueLabel(tick)));
    }
    const int left = labels + gap + 1;
    area_ = QRectF(left, top, std::max(size.width() - left - gap, 1), height);
    positions_ = plot_.kind == PlotKind::Lines
                     ? numberAxis(plot_, std::clamp(qRound(area_.width() / (2.5 * line)), 2, 12))
                     : categoryAxis(plot_);
}

void PlotLayout::layOutHistograms(QSize size, const QFontMetrics& metrics) {
    const double edge = line_ + gap / 2.0;
    area_ = QRectF({}, size).adjusted(metrics.horizontalAdvance("00") + 2 * gap, edge,
                                      -metrics.horizontalAdvance("000000") - gap, -edge);
    double end = 0;
    for (const PlotSeries& series : plot_.series) {
        double& peak = peaks_.emplace_back();
        for (const PlotPoint& point : series.points) {
            peak = std::max(peak, point.value);
            end = std::max(end, point.position + plot_.binSize / 2.0);
        }
    }
    const double label = metrics.horizontalAdvance(tickLabel(std::floor(end)) + "00");
    positions_ = PlotAxis::covering(0, std::floor(end),
                                    std::clamp(static_cast<int>(area_.width() / label), 1, 10), 1);
    positions_.low = -0.5;
    positions_.high = end;
    std::erase_if(positions_.ticks, [&](double tick) { return tick > end; });
}

QRectF PlotLayout::stripOf(int series) const {
    const double height = area_.height() / static_cast<double>(plot_.series.size());
    return {area_.left(), area_.top() + series * height, area_.width(), height};
}

QRectF PlotLayout::histogramBarOf(PlotPlace place) const {
    const PlotPoint& point = pointAt(place);
    const QRectF strip = stripOf(place.series);
    const double room = strip.height() - 2 - (hasBarLabels() ? line_ : 0);
    const double height = std::max(room * point.value / peaks_[place.series], 1.0);
    const double width = std::min(laneOf(point.position).width() - 1, widestHistogramBar);
    return {spotOf(point.position, 0).x() - width / 2, strip.bottom() - height, width, height};
}

QString PlotLayout::valueLabel(double value) const {
    return plot_.showsShares ? tickLabel(100 * value) + '%' : tickLabel(value);
}

QString PlotLayout::rowLabel(double value) const {
    const double size = std::abs(value);
    return plot_.showsShares ? QLocale().toString(100 * value, 'f', 1) + '%'
                             : QLocale().toString(value, 'f', (size < 10) + (size < 100));
}

const PlotPoint& PlotLayout::pointAt(PlotPlace place) const {
    return plot_.series[place.series].points[place.point];
}

QPointF PlotLayout::spotOf(double position, double value) const {
    const double along = positions_.shareOf(position);
    const double up = values_.shareOf(value);
    return plot_.kind == PlotKind::Rows
               ? area_.topLeft() + QPointF(up * area_.width(), along * area_.height())
               : area_.bottomLeft() + QPointF(along * area_.width(), -up * area_.height());
}

double PlotLayout::barWidth() const {
    const double length = plot_.kind == PlotKind::Rows ? area_.height() : area_.width();
    const double lane = length / (positions_.high - positions_.low);
    return std::min(0.74 / static_cast<double>(plot_.series.size()), widestColumn / lane);
}

double PlotLayout::positionOf(PlotPlace place) const {
    const double fromMiddle = place.series - static_cast<double>(plot_.series.size() - 1) / 2;
    return pointAt(place).position + (plot_.kind == PlotKind::Lines ? 0 : fromMiddle * barWidth());
}

QPointF PlotLayout::spotOf(PlotPlace place) const {
    if (plot_.kind == PlotKind::Histograms) {
        return {barOf(place).center().x(), barOf(place).top()};
    }
    return spotOf(positionOf(place), pointAt(place).value);
}

QRectF PlotLayout::barOf(PlotPlace place) const {
    if (plot_.kind == PlotKind::Histograms) {
        return histogramBarOf(place);
    }
    const double middle = positionOf(place);
    return QRectF(spotOf(middle - barWidth() / 2, 0),
                  spotOf(middle + barWidth() / 2, pointAt(place).value))
        .normalized();
}

QRectF PlotLayout::laneOf(double position) const {
    const double half = plot_.binSize / 2.0;
    return QRectF(spotOf(position - half, values_.low), spotOf(position + half, values_.high))
        .normalized();
}

std::optional<PlotPlace> PlotLayout::placeAt(QPointF spot) const {
    const bool isRows = plot_.kind == PlotKind::Rows;
    const double reach = isRows ? area_.left() : gap;
    if (!area_.adjusted(-reach, isRows ? 0 : -gap, reach, isRows ? 0 : gap).contains(spot)) {
        return std::nullopt;
    }
    std::optional<PlotPlace> nearest;
    double least = infinity;
    for (int series = 0; series < std::ssize(plot_.series); ++series) {
        if (plot_.kind == PlotKind::Histograms && !stripOf(series).contains(spot)) {
            continue;
        }
        for (int point = 0; point < std::ssize(plot_.series[series].points); ++point) {
            const QPointF offset = spotOf({series, point}) - spot;
            // Where lines have a point at the same position, height settles which is meant.
            const double distance =
                isRows ? std::abs(offset.y()) : std::abs(offset.x()) + std::abs(offset.y()) / 1000;
            if (distance <= least) {
                least = distance;
                nearest = {series, point};
            }
        }
    }
    return nearest;
}

} // namespace frostline
