#include "widgets/charts/heat_map.h"

#include <QLocale>
#include <QPainter>
#include <QtMath>

namespace frostline {
namespace {

constexpr int labelGap = 6;
constexpr int legendBarWidth = 12;

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()),
            part(from.blue(), to.blue())};
}

int widestOf(const QStringList& texts, const QFontMetrics& metrics) {
    int widest = 0;
    for (const QString& text : texts) {
        widest = std::max(widest, metrics.horizontalAdvance(text) + 1);
    }
    return widest;
}

bool fits(const QString& text, const QRectF& area, const QFontMetrics& metrics) {
    return metrics.horizontalAdvance(text) + 2 <= area.width() && metrics.height() <= area.height();
}

QString numberText(double number) {
    return QLocale().toString(number, 'g', 7);
}

} // namespace

void HeatMap::setChart(HeatChart chart) {
    chart_ = std::move(chart);
    widestAcross_ = widestOf(chart_.across.labels, fontMetrics());
    widestUp_ = widestOf(chart_.up.labels, fontMetrics());
    cursor_.reset();
    mark_.reset();
    update();
}

void HeatMap::setMark(std::optional<Point> place) {
    mark_ = place;
    update();
}

const HeatCell* HeatMap::cursorCell() const {
    const auto found = std::ranges::find_if(
        chart_.cells, [this](const HeatCell& cell) { return cell.place == cursor_; });
    return found != chart_.cells.end() ? &*found : nullptr;
}

QMargins HeatMap::plotMargins() const {
    const int line = fontMetrics().height();
    const auto titled = [line](const HeatAxis& axis) { return axis.title.isEmpty() ? 0 : line; };
    const bool hasLegend = !chart_.legendTitle.isEmpty();
    const int legend = widestOf({numberText(chart_.low), numberText(chart_.high)}, fontMetrics());
    return {std::min(widestUp_, width() * 2 / 5) + labelGap + titled(chart_.up) * 3 / 2, 1,
            hasLegend ? 3 * labelGap + legendBarWidth + std::max(legend, line) : 1,
            line + labelGap + titled(chart_.across)};
}

int HeatMap::heightForAllLabels() const {
    return rows() * (fontMetrics().height() + 3) + plotMargins().top() + plotMargins().bottom();
}

QRectF HeatMap::areaOf(Point place) const {
    const QRectF whole = plot();
    const QSizeF size(whole.width() / columns(), whole.height() / rows());
    return {whole.bottomLeft() + QPointF(place.x * size.width(), -(place.y + 1) * size.height()),
            size};
}

std::optional<Point> HeatMap::placeAt(QPointF position) const {
    const QRectF whole = plot();
    if (chart_.cells.empty() || whole.isEmpty() || !whole.contains(position)) {
        return std::nullopt;
    }
    const int column = qFloor((position.x() - whole.left()) / whole.width() * columns());
    const int row = qFloor((whole.bottom() - position.y()) / whole.height() * rows());
    return Point{std::min(column, columns() - 1), std::min(row, rows() - 1)};
}

/// From just off the background, through the accent, towards the text: so in either theme more
/// stands out more.
QColor HeatMap::colourAt(double share) const {
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    return share < 0.5 ? mixed(palette().color(QPalette::Base), accent, 0.25 + 1.5 * share)
                       : mixed(accent, palette().color(QPalette::Text), 1.6 * (share - 0.5));
}

void HeatMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (columns() == 0 || rows() == 0 || plot().isEmpty()) {
        painter.fillRect(rect(), palette().base());
        return;
    }
    painter.fillRect(plot(), palette().base());
    paintCells(painter);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(plot().adjusted(-1, -1, 0, 0));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    paintAxisAcross(painter);
    paintAxisUp(painter);
    if (!chart_.legendTitle.isEmpty()) {
        paintLegend(painter);
    }
    paintMarkAndCursor(painter);
}

void HeatMap::paintCells(QPainter& painter) const {
    const double span = chart_.high - chart_.low;
    for (const HeatCell& cell : chart_.cells) {
        const QRectF area = areaOf(cell.place);
        const QColor colour =
            colourAt(span > 0 ? std::clamp((cell.value - chart_.low) / span, 0.0, 1.0) : 1);
        const int seam = std::min(area.width(), area.height()) >= 6 ? 1 : 0;
        painter.fillRect(QRect(area.topLeft().toPoint(),
                               area.bottomRight().toPoint() - QPoint(1 + seam, 1 + seam)),
                         colour);
        if (fits(cell.text, area, fontMetrics())) {
            painter.setPen(qGray(colour.rgb()) > 135 ? Qt::black : Qt::white);
            painter.drawText(area, Qt::AlignCenter, cell.text);
        }
    }
}

void HeatMap::paintAxisAcross(QPainter& painter) const {
    const int line = fontMetrics().height();
    const QRectF whole = plot();
    const int stride = qCeil((widestAcross_ + labelGap / 2.0) * columns() / whole.width());
    for (int column = 0; column < columns(); column += stride) {
        const QRectF area = areaOf({column, 0});
        const double x = chart_.across.labelsEdges ? area.left() : area.center().x();
        painter.drawLine(QLineF(x, whole.bottom(), x, whole.bottom() + 3));
        painter.drawText(QRectF(x - widestAcross_, whole.bottom() + 4, 2 * widestAcross_, line),
                         Qt::AlignCenter, chart_.across.labels[column]);
    }
    painter.drawText(QRectF(whole.left(), height() - line, whole.width(), line), Qt::AlignCenter,
                     chart_.across.title);
}

void HeatMap::paintAxisUp(QPainter& painter) const {
    const int line = fontMetrics().height();
    const QRectF whole = plot();
    const int room = std::min(widestUp_, width() * 2 / 5);
    const int stride = qCeil(line * rows() / whole.height());
    for (int row = 0; row < rows(); row += stride) {
        const QRectF area = areaOf({0, row});
        const double y = chart_.up.labelsEdges ? area.bottom() : area.center().y();
        painter.drawLine(QLineF(whole.left() - 3, y, whole.left() - 1, y));
        painter.drawText(
            QRectF(whole.left() - labelGap - room, std::max(y - line / 2.0, 0.0), room, line),
            Qt::AlignRight | Qt::AlignVCenter,
            fontMetrics().elidedText(chart_.up.labels[row], Qt::ElideRight, room));
    }
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-whole.bottom(), 0, whole.height(), line), Qt::AlignCenter,
                     chart_.up.title);
    painter.restore();
}

void HeatMap::paintLegend(QPainter& painter) const {
    const QRectF whole = plot();
    const QRectF bar(whole.right() + 2 * labelGap, whole.top(), legendBarWidth, whole.height());
    QLinearGradient scale(bar.bottomLeft(), bar.topLeft());
    for (const double share : {0.0, 0.5, 1.0}) {
        scale.setColorAt(share, colourAt(share));
    }
    painter.fillRect(bar, scale);
    const QRectF beside(QPointF(bar.right() + 4, bar.top()), QPointF(width(), bar.bottom()));
    painter.drawText(beside, Qt::AlignTop, numberText(chart_.high));
    painter.drawText(beside, Qt::AlignBottom, numberText(chart_.low));
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-bar.bottom(), beside.left(), bar.height(), fontMetrics().height()),
                     Qt::AlignCenter, chart_.legendTitle);
    painter.restore();
}

void HeatMap::paintMarkAndCursor(QPainter& painter) const {
    if (cursor_) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawRect(areaOf(*cursor_).adjusted(0, 0, -1, -1));
    }
    if (mark_) {
        const QRectF area = areaOf(*mark_);
        const auto cell = std::ranges::find(chart_.cells, *mark_, &HeatCell::place);
        const bool isWrittenIn = cell != chart_.cells.end() && !cell->text.isEmpty() &&
                                 fits(cell->text, area, fontMetrics());
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(QColor(0xff, 0xc8, 0x40), 2)}) {
            painter.setPen(pen);
            if (isWrittenIn) {
                painter.drawRect(area.adjusted(2, 2, -3, -3));
            } else {
                painter.drawEllipse(area.center(), 4, 4);
            }
        }
    }
}

QString HeatMap::description() const {
    const HeatCell* cell = cursorCell();
    return cell != nullptr ? cell->description : QString();
}

void HeatMap::pointAt(std::optional<QPointF> position) {
    moveCursorTo(position ? placeAt(*position) : std::nullopt);
}

void HeatMap::moveCursorTo(std::optional<Point> place) {
    if (std::exchange(cursor_, place) != place) {
        update();
        emit cursorMoved();
    }
}

void HeatMap::stepCursor(Point step) {
    if (chart_.cells.empty()) {
        return;
    }
    // Rows count from the bottom.
    const Point place =
        cursor_ ? *cursor_ + Point{step.x, -step.y} : mark_.value_or(chart_.cells.front().place);
    moveCursorTo(Point{std::clamp(place.x, 0, columns() - 1), std::clamp(place.y, 0, rows() - 1)});
}

void HeatMap::choose() {
    if (const HeatCell* cell = cursorCell()) {
        emit cellChosen(cell->place);
    }
}

} // namespace frostline
