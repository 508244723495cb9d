#include "widgets/charts/plot_view.h"

#include "widgets/charts/plot_painter.h"

#include <QPaintEvent>
#include <QPainter>

namespace frostline {

PlotView::PlotView(QWidget* parent) : ChartView(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setPlot(Plot plot) {
    plot_ = std::move(plot);
    layout_.reset();
    mark_.reset();
    if (cursor_ && !has(*cursor_)) {
        moveCursorTo(std::nullopt);
    }
    setAccessibleName(plot_.title);
    updateGeometry();
    update();
}

void PlotView::setStale(bool isStale) {
    isStale_ = isStale;
    update();
}

void PlotView::setMark(std::optional<PlotPlace> place) {
    mark_ = place && has(*place) ? place : std::nullopt;
    update();
}

QPointF PlotView::spotOf(PlotPlace place) const {
    return plotLayout().spotOf(place);
}

QSize PlotView::minimumSizeHint() const {
    return {200,
            plot_.kind == PlotKind::Rows ? PlotLayout::heightOfRows(plot_, fontMetrics()) : 110};
}

QSize PlotView::sizeHint() const {
    return {260, plot_.kind == PlotKind::Rows ? minimumSizeHint().height() : 150};
}

const PlotLayout& PlotView::plotLayout() const {
    if (!layout_) {
        layout_.emplace(plot_, size(), fontMetrics());
    }
    return *layout_;
}

bool PlotView::has(PlotPlace place) const {
    return place.series >= 0 && place.series < std::ssize(plot_.series) && place.point >= 0 &&
           place.point < std::ssize(plot_.series[place.series].points);
}

void PlotView::paintEvent(QPaintEvent* event) {
    QPainter canvas(this);
    canvas.setOpacity(isStale_ ? 0.4 : 1);
    PlotPainter painter(canvas, plotLayout(), palette(), event->rect());
    painter.paint(width());
    if (cursor_) {
        painter.paintCursor(*cursor_);
    }
    if (mark_) {
        painter.paintMark(*mark_);
    }
    if (hasFocus()) {
        canvas.setRenderHint(QPainter::Antialiasing, false);
        canvas.setPen(palette().color(QPalette::Highlight));
        canvas.setBrush(Qt::NoBrush);
        canvas.drawRect(plotLayout().area());
    }
}

bool PlotView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        layout_.reset();
    }
    return ChartView::event(event);
}

QString PlotView::description() const {
    return cursor_ ? plotLayout().pointAt(*cursor_).description : QString();
}

void PlotView::pointAt(std::optional<QPointF> position) {
    moveCursorTo(position ? plotLayout().placeAt(*position) : std::nullopt);
}

void PlotView::moveCursorTo(std::optional<PlotPlace> place) {
    if (std::exchange(cursor_, place) != place) {
        update();
    }
}

void PlotView::stepCursor(Point step) {
    if (plot_.series.empty()) {
        return;
    }
    const bool isRows = plot_.kind == PlotKind::Rows;
    const int bySeries = isRows ? step.x : step.y;
    const int byPoints = isRows ? step.y : step.x;
    const int lastSeries = static_cast<int>(plot_.series.size()) - 1;
    PlotPlace place = cursor_ ? PlotPlace{cursor_->series + bySeries, cursor_->point + byPoints}
                              : mark_.value_or(PlotPlace{lastSeries, 0});
    place.series = std::clamp(place.series, 0, lastSeries);
    const int points = static_cast<int>(plot_.series[place.series].points.size());
    place.point = std::min(std::max(place.point, 0), points - 1);
    if (has(place)) {
        moveCursorTo(place);
        emit cursorStepped(spotOf(place).toPoint());
        showDescription(mapToGlobal(spotOf(place).toPoint()));
    }
}

void PlotView::choose() {
    if (const std::optional<PlotPlace> place = cursor_) {
        setMark(place);
        emit pointChosen(place->series, place->point);
    }
}

} // namespace frostline
