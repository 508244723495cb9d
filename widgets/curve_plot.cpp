#include "widgets/curve_plot.h"

#include "core/content/project.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace frostline {
namespace {

constexpr int plotHeight = 76;
constexpr int inset = 9;
constexpr int grabRadius = 9;
constexpr int tremble = 2;
constexpr int spareDepths = 2;
constexpr int largeStep = 10;
constexpr Interval allDepths{1, maxDepth};

} // namespace

CurvePlot::CurvePlot(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(plotHeight + 2 * fontMetrics().height() + 6);
    setToolTip(tr("<p>Drag a point. A double click adds one, or removes it.</p>"
                  "<p>Left and Right choose a depth, and with Shift take its point along. Up and "
                  "Down change the value; Page Up and Page Down by 10. Ins adds a point and Del "
                  "removes it.</p><p>The curve is used at the shaded depths.</p>"));
}

void CurvePlot::setCurve(const Curve& curve, const CurveSetting& setting) {
    curve_ = curve;
    setting_ = setting;
    fitAxes();
    cursor_ = depths_.nearest(hasFocus() ? cursor_ : setting.depth);
    update();
}

Curve::Points CurvePlot::pointsOf(const Curve& curve) const {
    return curve.isConstant() ? Curve::Points{{setting_.used.low, curve.at(1)}} : curve.points();
}

/// During a drag the axes only ever give way, so that the point stays under the pointer.
void CurvePlot::fitAxes() {
    const Curve::Points points = pointsOf(curve_);
    const auto [least, most] =
        std::ranges::minmax_element(points, {}, &Curve::Points::value_type::second);
    if (!drag_) {
        const int deepest = std::min(setting_.used.high + spareDepths, setting_.lastDepth);
        depths_ = {
            allDepths.nearest(std::min(setting_.used.low - spareDepths, points.begin()->first)),
            allDepths.nearest(std::max({deepest, setting_.used.high, points.rbegin()->first, 2}))};
        const std::int64_t spare = std::max(std::abs(most->second) / 2, 4);
        values_ = {setting_.allowed.nearest(least->second - spare),
                   setting_.allowed.nearest(most->second + spare)};
    }
    values_ = {std::min(values_.low, least->second), std::max(values_.high, most->second)};
}

QRectF CurvePlot::plot() const {
    const int captions = std::max(fontMetrics().horizontalAdvance(tr("Value")),
                                  fontMetrics().horizontalAdvance(tr("Depth")));
    return {captions + 8.0, fontMetrics().height() + 3.0, width() - captions - 9.0, plotHeight};
}

double CurvePlot::columnWidth() const {
    return std::max(plot().width(), 1.0) / (depths_.high - depths_.low + 1);
}

QPointF CurvePlot::positionOf(int depth, double value) const {
    const double share = (value - values_.low) / std::max(1.0 * values_.high - values_.low, 1.0);
    return {plot().left() + (0.5 + depth - depths_.low) * columnWidth(),
            plot().bottom() - inset - share * (plotHeight - 2 * inset)};
}

int CurvePlot::depthAt(QPointF position) const {
    return depths_.nearest(depths_.low + qFloor((position.x() - plot().left()) / columnWidth()));
}

std::optional<int> CurvePlot::pointAt(QPointF position) const {
    const auto distance = [&](const Curve::Points::value_type& point) {
        return QLineF(positionOf(point.first, point.second), position).length();
    };
    const Curve::Points points = pointsOf(curve_);
    const auto nearest = std::ranges::min_element(points, {}, distance);
    return distance(*nearest) <= grabRadius ? std::optional(nearest->first) : std::nullopt;
}

void CurvePlot::moveCursorTo(int depth) {
    cursor_ = depth;
    update();
    emit depthChosen(depth);
}

void CurvePlot::movePoint(const Curve& curve, int depth, int wantedDepth, std::int64_t value) {
    if (curve.isConstant()) {
        emit edited(Curve(setting_.allowed.nearest(value)));
        return;
    }
    Curve::Points points = curve.points();
    const auto after = points.erase(points.find(depth));
    const Interval room{after == points.begin() ? 1 : std::prev(after)->first + 1,
                        after == points.end() ? maxDepth : after->first - 1};
    const int newDepth = room.low <= room.high ? room.nearest(wantedDepth) : depth;
    points[newDepth] = setting_.allowed.nearest(value);
    emit edited(Curve(points));
    moveCursorTo(newDepth);
}

void CurvePlot::addPoint(int depth, std::int64_t value) {
    Curve::Points points = pointsOf(curve_);
    points[depth] = setting_.allowed.nearest(value);
    emit edited(Curve(points));
}

void CurvePlot::removePoint(int depth) {
    if (Curve::Points points = curve_.points(); points.erase(depth) > 0) {
        emit edited(points.empty() ? Curve(curve_.at(depth)) : Curve(points));
    }
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const std::optional<int> point = pointAt(event->position());
    if (point) {
        drag_ = Drag{curve_, *point, event->globalPosition(),
                     1 / (positionOf(1, 0).y() - positionOf(1, 1).y())};
    }
    moveCursorTo(point.value_or(depthAt(event->position())));
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        setCursor(pointAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->globalPosition() - drag_->pointer;
    drag_->hasBegun = drag_->hasBegun || moved.manhattanLength() > tremble;
    if (!drag_->hasBegun) {
        return;
    }
    movePoint(drag_->curve, drag_->depth,
              depths_.nearest(drag_->depth + qRound(moved.x() / columnWidth())),
              drag_->curve.at(drag_->depth) - qRound64(moved.y() * drag_->valuePerPixel));
}

void CurvePlot::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_.reset();
        fitAxes();
        update();
        emit gestureEnded();
    }
}

void CurvePlot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    drag_.reset();
    if (const std::optional<int> point = pointAt(event->position())) {
        removePoint(*point);
    } else {
        const double zero = positionOf(1, 0).y();
        addPoint(depthAt(event->position()),
                 qRound64((zero - event->position().y()) / (zero - positionOf(1, 1).y())));
    }
    emit gestureEnded();
}

bool CurvePlot::event(QEvent* event) {
    // These keys would otherwise add and delete entries of the table or the list.
    if (event->type() == QEvent::ShortcutOverride) {
        const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
        if (keys.key() == Qt::Key_Insert || keys.key() == Qt::Key_Delete) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void CurvePlot::raise(int amount) {
    const std::int64_t value = std::int64_t{curve_.at(cursor_)} + amount;
    if (curve_.isConstant()) {
        movePoint(curve_, cursor_, cursor_, value);
    } else {
        addPoint(cursor_, value);
    }
}

void CurvePlot::stepSideways(int step, bool takesPoint) {
    if (takesPoint && curve_.points().contains(cursor_)) {
        movePoint(curve_, cursor_, cursor_ + step, curve_.at(cursor_));
    } else {
        moveCursorTo(depths_.nearest(cursor_ + step));
    }
}

void CurvePlot::keyPressEvent(QKeyEvent* event) {
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Left:
        return stepSideways(-1, hasShift);
    case Qt::Key_Right:
        return stepSideways(1, hasShift);
    case Qt::Key_Up:
        return raise(1);
    case Qt::Key_Down:
        return raise(-1);
    case Qt::Key_PageUp:
        return raise(largeStep);
    case Qt::Key_PageDown:
        return raise(-largeStep);
    case Qt::Key_Insert:
        return addPoint(cursor_, curve_.at(cursor_));
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return removePoint(cursor_);
    default:
        QWidget::keyPressEvent(event);
    }
}

void CurvePlot::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !drag_) {
        emit gestureEnded();
    }
}

void CurvePlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintGround(painter);
    paintNumbers(painter);
    painter.setClipRect(plot());
    painter.setRenderHint(QPainter::Antialiasing);
    paintCurve(painter);
}

void CurvePlot::paintGround(QPainter& painter) const {
    const QRectF whole = plot();
    const auto edgeOf = [&](int depth) { return positionOf(depth, 0).x() - columnWidth() / 2; };
    QColor shade = palette().color(QPalette::Active, QPalette::Highlight);
    shade.setAlpha(45);
    painter.fillRect(whole, palette().base());
    painter.fillRect(QRectF(QPointF(edgeOf(setting_.used.low), whole.top()),
                            QPointF(edgeOf(setting_.used.high + 1), whole.bottom())),
                     shade);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(whole);
    const double x = positionOf(cursor_, 0).x();
    painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DotLine));
    painter.drawLine(QLineF(x, whole.top(), x, whole.bottom()));
}

/// Where not all fit, those that are shown include the cursor's.
void CurvePlot::paintNumbers(QPainter& painter) const {
    const int line = fontMetrics().height();
    const auto write = [&](double left, double width, Qt::Alignment alignment, const QString& above,
                           const QString& below) {
        painter.drawText(QRectF(left, 1, width, line), alignment, above);
        painter.drawText(QRectF(left, plot().bottom() + 3, width, line), alignment, below);
    };
    painter.setPen(palette().color(QPalette::PlaceholderText));
    write(0, plot().left(), Qt::AlignLeft, tr("Value"), tr("Depth"));
    const int widest =
        fontMetrics().horizontalAdvance(QString::number(std::max(values_.high, depths_.high))) + 8;
    const int stride = qCeil(widest / columnWidth());
    for (int depth = depths_.low; depth <= depths_.high; ++depth) {
        if ((depth - cursor_) % stride == 0) {
            painter.setPen(palette().color(
                setting_.used.contains(depth) ? QPalette::WindowText : QPalette::PlaceholderText));
            write(positionOf(depth, 0).x() - widest, 2 * widest, Qt::AlignHCenter,
                  QString::number(curve_.at(depth)), QString::number(depth));
        }
    }
}

void CurvePlot::paintCurve(QPainter& painter) const {
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const Curve::Points points = pointsOf(curve_);
    QPolygonF line({positionOf(0, points.begin()->second)});
    for (const auto& [depth, value] : points) {
        line << positionOf(depth, value);
    }
    line << positionOf(maxDepth + 1, points.rbegin()->second);
    painter.setPen(QPen(accent, 2));
    painter.drawPolyline(line);

    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().placeholderText());
    for (int depth = depths_.low; depth <= depths_.high; ++depth) {
        painter.drawEllipse(positionOf(depth, curve_.at(depth)), 2, 2);
    }
    painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
    for (const auto& [depth, value] : points) {
        painter.setBrush(hasFocus() && depth == cursor_ ? palette().text() : QBrush(accent));
        painter.drawEllipse(positionOf(depth, value), 4.5, 4.5);
    }
}

} // namespace frostline
