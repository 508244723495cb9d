#include "widgets/charts/plot_painter.h"

#include <QPainter>
#include <QPalette>
#include <QtMath>

#include <array>

namespace frostline {
namespace {

constexpr int gap = PlotLayout::gap;
const QColor markColour(0xe8, 0xa3, 0x17);

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

bool hasInterval(const PlotPoint& point) {
    return std::isfinite(point.low) && std::isfinite(point.high) && point.low < point.high;
}

} // namespace

PlotPainter::PlotPainter(QPainter& painter, const PlotLayout& layout, const QPalette& palette,
                         QRect exposed)
    : painter_(painter), layout_(layout), plot_(layout.plot()), palette_(palette),
      exposed_(exposed), area_(layout.area()), line_(painter.fontMetrics().height()) {}

void PlotPainter::paint(int width) {
    if (plot_.kind == PlotKind::Histograms) {
        paintHistograms(width);
        return;
    }
    paintHeading(width);
    if (std::ranges::all_of(plot_.series, [](const auto& each) { return each.points.empty(); })) {
        return;
    }
    painter_.fillRect(area_, palette_.base());
    paintValues();
    paintPositions();
    paintPositionTitle();
    painter_.setRenderHint(QPainter::Antialiasing, plot_.kind == PlotKind::Lines);
    for (const bool references : {true, false}) {
        for (int series = 0; series < std::ssize(plot_.series); ++series) {
            if (plot_.series[series].isReference == references) {
                plot_.kind == PlotKind::Lines ? paintLine(series) : paintBars(series);
            }
        }
    }
    paintTarget();
}

QColor PlotPainter::colourOf(int series) const {
    if (plot_.kind == PlotKind::Histograms) {
        return palette_.color(QPalette::Highlight);
    }
    if (plot_.series[series].isReference) {
        return {0x8a, 0x93, 0xa1};
    }
    const std::array colours = {palette_.color(QPalette::Active, QPalette::Highlight).lighter(115),
                                QColor(0xd9, 0x6c, 0x3c), QColor(0x3a, 0xa5, 0x76),
                                QColor(0xa5, 0x6c, 0xd0)};
    const auto earlier = std::count_if(plot_.series.begin(), plot_.series.begin() + series,
                                       [](const PlotSeries& each) { return !each.isReference; });
    return colours[earlier % colours.size()];
}

bool PlotPainter::isExposed(double position) const {
    const QRectF lane = layout_.laneOf(position);
    return lane.bottom() >= exposed_.top() && lane.top() <= exposed_.bottom() + 1;
}

void PlotPainter::write(const QRectF& room, Qt::Alignment alignment, const QString& text) {
    painter_.drawText(
        room, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
        painter_.fontMetrics().elidedText(text, Qt::ElideMiddle, qCeil(room.width())));
}

void PlotPainter::writeBelow(double x, const QString& text) {
    const double width = painter_.fontMetrics().horizontalAdvance(text) + 2;
    const double right = plot_.kind == PlotKind::Rows ? x + width : area_.right() + gap;
    write({std::min(x - width / 2, right - width), area_.bottom() + 2, width, 1.0 * line_},
          Qt::AlignHCenter, text);
}

void PlotPainter::paintHeading(int width) {
    double right = width - gap;
    const int count = static_cast<int>(plot_.series.size());
    for (int series = count - 1; count > 1 && !plot_.hidesLegend && series >= 0; --series) {
        const QString& name = plot_.series[series].name;
        const int room = std::min(painter_.fontMetrics().horizontalAdvance(name) + 2,
                                  width / (count + (plot_.title.isEmpty() ? 0 : 2)));
        painter_.setPen(palette_.color(QPalette::PlaceholderText));
        write({right - room, 0, 1.0 * room, 1.0 * line_}, Qt::AlignLeft, name);
        right -= room + 2 * gap;
        painter_.fillRect(QRectF(right, line_ / 2.0 - 4, 8, 8), colourOf(series));
        right -= 2 * gap;
    }
    painter_.save();
    QFont bold = painter_.font();
    bold.setBold(true);
    painter_.setFont(bold);
    painter_.setPen(palette_.color(QPalette::WindowText));
    write({0, 0, right, 1.0 * line_}, Qt::AlignLeft, plot_.title);
    painter_.restore();
}

void PlotPainter::paintValues() {
    for (const double tick : layout_.values().ticks) {
        const QPointF from = layout_.spotOf(layout_.positions().low, tick);
        painter_.setPen(faded(palette_.color(QPalette::Mid), tick == 0 ? 1.0F : 0.55F));
        painter_.drawLine(from, layout_.spotOf(layout_.positions().high, tick));
        painter_.setPen(palette_.color(QPalette::PlaceholderText));
        if (plot_.kind == PlotKind::Rows) {
            writeBelow(from.x(), layout_.valueLabel(tick));
        } else {
            write({-gap, from.y() - line_ / 2.0, area_.left(), 1.0 * line_}, Qt::AlignRight,
                  layout_.valueLabel(tick));
        }
    }
}

void PlotPainter::paintPositions() {
    for (const double tick : layout_.positions().ticks) {
        writeBelow(layout_.spotOf(tick, 0).x(), tickLabel(tick));
    }
    const int count = static_cast<int>(plot_.categories.size());
    if (plot_.kind == PlotKind::Rows) {
        painter_.setPen(palette_.color(QPalette::WindowText));
        for (int row = 0; row < count; ++row) {
            if (const QRectF lane = layout_.laneOf(row); isExposed(row)) {
                write({0, lane.center().y() - line_, area_.left() - gap, 2.0 * line_},
                      Qt::AlignRight, plot_.categories[row]);
            }
        }
    } else if (plot_.kind == PlotKind::Columns) {
        int widest = 0;
        for (const QString& name : plot_.categories) {
            widest = std::max(widest, painter_.fontMetrics().horizontalAdvance(name));
        }
        const int stride = std::max(qCeil((widest + gap) * count / area_.width()), 1);
        for (int column = 0; column < count; column += stride) {
            writeBelow(layout_.spotOf(column, 0).x(), plot_.categories[column]);
        }
    }
}

void PlotPainter::paintPositionTitle() {
    painter_.setPen(palette_.color(QPalette::PlaceholderText));
    write({area_.left(), area_.bottom() + 2 + line_, area_.width(), 1.0 * line_}, Qt::AlignHCenter,
          plot_.positionTitle);
}

void PlotPainter::paintLine(int series) {
    const std::vector<PlotPoint>& points = plot_.series[series].points;
    QPolygonF curve;
    QPolygonF band;
    for (const PlotPoint& point : points) {
        const bool isWide = hasInterval(point);
        curve << layout_.spotOf(point.position, point.value);
        band.prepend(layout_.spotOf(point.position, isWide ? point.low : point.value));
        band.append(layout_.spotOf(point.position, isWide ? point.high : point.value));
    }
    const QColor colour = colourOf(series);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(faded(colour, 0.25F));
    painter_.drawPolygon(band);
    painter_.setBrush(colour);
    const double radius = area_.width() >= 10.0 * static_cast<double>(points.size()) ? 2.8 : 1;
    for (const QPointF spot : std::as_const(curve)) {
        painter_.drawEllipse(spot, radius, radius);
    }
    painter_.setPen(QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(curve);
    if (points.size() == 1) {
        paintWhisker({series, 0});
    }
}

void PlotPainter::paintBars(int series) {
    for (int index = 0; index < std::ssize(plot_.series[series].points); ++index) {
        const PlotPlace place{series, index};
        const PlotPoint& point = layout_.pointAt(place);
        if (!isExposed(point.position)) {
            continue;
        }
        painter_.fillRect(layout_.barOf(place), colourOf(series));
        paintWhisker(place);
        if (plot_.kind == PlotKind::Rows && series + 1 == std::ssize(plot_.series)) {
            painter_.setPen(palette_.color(QPalette::PlaceholderText));
            painter_.drawText(QRectF(area_.right() + gap,
                                     layout_.laneOf(point.position).center().y() - line_,
                                     area_.left() + area_.width(), 2 * line_),
                              Qt::AlignVCenter, layout_.rowLabel(point.value));
        }
    }
}

void PlotPainter::paintWhisker(PlotPlace place) {
    const PlotPoint& point = layout_.pointAt(place);
    if (!hasInterval(point)) {
        return;
    }
    const QPointF low = layout_.spotOf(layout_.positionOf(place), point.low);
    const QPointF high = layout_.spotOf(layout_.positionOf(place), point.high);
    const QPointF cap = plot_.kind == PlotKind::Rows ? QPointF(0, 2) : QPointF(2, 0);
    painter_.setPen(faded(palette_.color(QPalette::Text), 0.8F));
    painter_.drawLine(low, high);
    if (point.low >= layout_.values().low) {
        painter_.drawLine(low - cap, low + cap);
    }
    if (point.high <= layout_.values().high) {
        painter_.drawLine(high - cap, high + cap);
    }
}

void PlotPainter::paintTarget() {
    if (plot_.target) {
        painter_.setPen(QPen(palette_.color(QPalette::Text), 1, Qt::DashLine));
        painter_.drawLine(layout_.spotOf(layout_.positions().low, *plot_.target),
                          layout_.spotOf(layout_.positions().high, *plot_.target));
    }
}

void PlotPainter::paintHistograms(int width) {
    paintHistogramFrame(width);
    if (plot_.series.empty() || plot_.series.front().points.empty()) {
        painter_.drawText(area_, Qt::AlignCenter | Qt::TextWordWrap, plot_.placeholder);
        return;
    }
    for (const double tick : layout_.positions().ticks) {
        painter_.setPen(palette_.color(QPalette::AlternateBase));
        painter_.drawLine(layout_.spotOf(tick, 0), layout_.spotOf(tick, 1));
    }
    painter_.setPen(palette_.color(QPalette::PlaceholderText));
    paintPositions();
    for (int series = 0; series < std::ssize(plot_.series); ++series) {
        const QRectF strip = layout_.stripOf(series);
        painter_.fillRect(QRectF(strip.bottomLeft(), QSizeF(strip.width(), 1)), palette_.mid());
        paintBars(series);
        if (layout_.hasBarLabels()) {
            paintBarLabels(series);
        }
    }
}

void PlotPainter::paintHistogramFrame(int width) {
    painter_.fillRect(area_, palette_.base());
    painter_.setPen(palette_.color(QPalette::PlaceholderText));
    const QRectF heading(0, 0, width, line_);
    write(heading, Qt::AlignLeft, plot_.nameTitle);
    write(heading, Qt::AlignHCenter, plot_.title);
    write(heading, Qt::AlignRight, plot_.noteTitle);
    painter_.setPen(palette_.color(QPalette::Text));
    painter_.save();
    QFont figures = painter_.font();
    for (int series = 0; series < std::ssize(plot_.series); ++series) {
        const QRectF strip = layout_.stripOf(series);
        figures.setPixelSize(
            std::clamp(static_cast<int>(strip.height()), 1, painter_.fontInfo().pixelSize()));
        painter_.setFont(figures);
        const QRectF row(0, strip.center().y() - line_, width, 2 * line_);
        write(row.adjusted(0, 0, strip.left() - gap - width, 0), Qt::AlignRight,
              plot_.series[series].name);
        write(row, Qt::AlignRight, plot_.series[series].note);
    }
    painter_.restore();
}

/// From the tallest bar down, until a label has no room.
void PlotPainter::paintBarLabels(int series) {
    std::vector<std::pair<QRectF, QString>> bars;
    std::vector<QRectF> taken;
    for (int point = 0; point < std::ssize(plot_.series[series].points); ++point) {
        taken.push_back(layout_.barOf({series, point}));
        bars.emplace_back(taken.back(), layout_.pointAt({series, point}).label);
    }
    std::ranges::stable_sort(bars, {}, [](const auto& bar) { return bar.first.top(); });
    painter_.setPen(palette_.color(QPalette::Text));
    for (const auto& [bar, text] : bars) {
        QRectF label(0, bar.top() - line_ - 1, painter_.fontMetrics().horizontalAdvance(text) + gap,
                     line_);
        label.moveLeft(
            std::max(std::min(bar.center().x() - label.width() / 2, area_.right() - label.width()),
                     area_.left()));
        if (text.isEmpty() ||
            std::ranges::any_of(taken, [&](QRectF other) { return other.intersects(label); })) {
            return;
        }
        painter_.drawText(taken.emplace_back(label), Qt::AlignCenter, text);
    }
}

void PlotPainter::paintCursor(PlotPlace place) {
    const QColor colour = palette_.color(QPalette::Text);
    if (plot_.kind == PlotKind::Lines) {
        painter_.setPen(QPen(colour, 1.2));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(layout_.spotOf(place), 6, 6);
    } else {
        const QRectF lane = layout_.laneOf(layout_.pointAt(place).position);
        painter_.fillRect(plot_.kind == PlotKind::Histograms ? lane & layout_.stripOf(place.series)
                                                             : lane,
                          faded(colour, 0.12F));
    }
}

void PlotPainter::paintMark(PlotPlace place) {
    painter_.setPen(QPen(markColour, 2));
    painter_.setBrush(Qt::NoBrush);
    if (plot_.kind == PlotKind::Lines) {
        painter_.drawEllipse(layout_.spotOf(place), 5, 5);
    } else {
        painter_.drawRect(layout_.barOf(place).adjusted(-1, -1, 1, 1));
    }
}

} // namespace frostline
