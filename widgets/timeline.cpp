#include "widgets/timeline.h"

#include "widgets/tool_tips.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace frostline {
namespace {

// In pixels.
constexpr int sideMargin = 10;
constexpr int markRadius = 5;
constexpr int curvesTop = 14;
constexpr int curvesHeight = 33;
constexpr int floorsTop = curvesTop + curvesHeight + 1;
constexpr int legendWidth = 62;
constexpr int floorsHeight = 18;
constexpr int battlesTop = floorsTop + floorsHeight + 1;
constexpr int battlesHeight = 13;

constexpr QColor battleColour(0xc2, 0x4a, 0x50);
constexpr QColor noteColour(0xe8, 0xa8, 0x2c);
constexpr QColor costlyColour(0xf0, 0x78, 0x30);
constexpr QColor differenceColour(0xc8, 0x5c, 0xe8);

} // namespace

Timeline::Timeline(QWidget* parent) : QWidget(parent) {
    setFixedHeight(battlesTop + battlesHeight + 3);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Timeline"));
}

void Timeline::setRun(int length, std::vector<Stretch> floors, std::vector<Stretch> battles) {
    length_ = length;
    floors_ = std::move(floors);
    battles_ = std::move(battles);
    update();
}

void Timeline::setCurves(std::vector<Curve> curves) {
    curves_ = std::move(curves);
    update();
}

void Timeline::setHighlights(std::vector<Stretch> highlights) {
    highlights_ = std::move(highlights);
    update();
}

void Timeline::setMarks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    update();
}

void Timeline::setPosition(int position) {
    position_ = position;
    update();
}

double Timeline::xOf(int position) const {
    const double share = static_cast<double>(std::min(position, length_)) / std::max(length_, 1);
    return sideMargin + share * (width() - sideMargin - legendWidth);
}

int Timeline::positionAt(double x) const {
    const double share = (x - sideMargin) / std::max(width() - sideMargin - legendWidth, 1);
    return qRound(std::clamp(share, 0.0, 1.0) * length_);
}

const Timeline::Mark* Timeline::markAt(QPointF point) const {
    const auto distance = [&](const Mark& mark) { return qAbs(xOf(mark.position) - point.x()); };
    const auto nearest = std::ranges::min_element(marks_, {}, distance);
    const bool isHit =
        point.y() < curvesTop && nearest != marks_.end() && distance(*nearest) <= markRadius + 2;
    return isHit ? &*nearest : nullptr;
}

/// It reaches to where the next would begin, and is never too thin to see.
QRectF Timeline::boxOf(const Stretch& stretch, int top, int height) const {
    const double left = xOf(stretch.first);
    return QRectF(left, top, std::max(xOf(stretch.last + 1) - left - 1, 2.0), height);
}

QString Timeline::tipAt(QPointF point) const {
    if (const Mark* mark = markAt(point)) {
        return mark->tip;
    }
    if (point.y() < floorsTop) {
        QStringList readings;
        for (const Curve& curve : curves_) {
            readings << QString("%1 %2").arg(curve.name).arg(curve.values[positionAt(point.x())]);
        }
        return readings.join(" · ");
    }
    for (const Stretch& stretch : point.y() < battlesTop ? floors_ : battles_) {
        if (boxOf(stretch, 0, height()).adjusted(-1, 0, 1, 0).contains(point)) {
            return stretch.tip;
        }
    }
    return {};
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), titledToolTip(tipAt(help->pos())), this);
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const Mark* mark = markAt(event->position());
        emit positionChosen(mark != nullptr ? mark->position : positionAt(event->position().x()));
    }
}

void Timeline::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.fillRect(QRectF(sideMargin, curvesTop, width() - sideMargin - legendWidth,
                            battlesTop + battlesHeight - curvesTop),
                     palette().base());

    paintCurves(painter);
    painter.setPen(palette().color(QPalette::Text));
    QColor floorColour = palette().color(QPalette::Highlight);
    for (const Stretch& floor : floors_) {
        floorColour.setAlpha(floor.first <= position_ && position_ <= floor.last ? 150 : 70);
        painter.fillRect(boxOf(floor, floorsTop, floorsHeight), floorColour);
        paintLabel(painter, boxOf(floor, floorsTop, floorsHeight), floor);
    }
    painter.setPen(Qt::white);
    for (const Stretch& battle : battles_) {
        painter.fillRect(boxOf(battle, battlesTop, battlesHeight), battleColour);
        paintLabel(painter, boxOf(battle, battlesTop, battlesHeight), battle);
    }

    painter.fillRect(QRectF(xOf(position_) - 1, 0, 2, height()), palette().text());
    for (const Mark& mark : marks_) {
        paintMark(painter, mark);
    }
}

/// Beside them stand their names, with their values at the playhead.
void Timeline::paintCurves(QPainter& painter) const {
    QColor shade = palette().color(QPalette::Text);
    shade.setAlpha(60);
    for (const Stretch& stretch : highlights_) {
        painter.fillRect(boxOf(stretch, curvesTop, curvesHeight), shade);
    }
    const int lineHeight = painter.fontMetrics().height() + 2;
    QRect legend(width() - legendWidth + 5, curvesTop, legendWidth, lineHeight);
    for (const Curve& curve : curves_) {
        const double highest = std::max(std::ranges::max(curve.values), 1);
        QPolygonF line;
        for (int position = 0; position < std::ssize(curve.values); ++position) {
            const QPointF point(xOf(position),
                                floorsTop - 2.5 -
                                    curve.values[position] / highest * (curvesHeight - 3));
            const bool isLevel = position > 0 && position + 1 < std::ssize(curve.values) &&
                                 curve.values[position - 1] == curve.values[position] &&
                                 curve.values[position + 1] == curve.values[position];
            if (!isLevel) {
                line << point;
            }
        }
        painter.setPen(curve.colour);
        painter.drawPolyline(line);
        painter.drawText(
            legend, Qt::AlignVCenter,
            QString("%1 %2").arg(curve.name).arg(curve.values[std::min(position_, length_)]));
        legend.translate(0, lineHeight);
    }
}

void Timeline::paintLabel(QPainter& painter, const QRectF& box, const Stretch& stretch) const {
    for (const QString& text : {stretch.label, stretch.briefLabel}) {
        if (painter.fontMetrics().horizontalAdvance(text) + 2 <= box.width()) {
            painter.drawText(box, Qt::AlignCenter, text);
            return;
        }
    }
}

/// The kinds differ in shape as well as colour.
void Timeline::paintMark(QPainter& painter, const Mark& mark) const {
    const QPointF centre(xOf(mark.position), curvesTop / 2.0);
    painter.setPen(palette().color(QPalette::Window));
    if (mark.kind == MarkKind::Note) {
        painter.setBrush(noteColour);
        painter.drawEllipse(centre, markRadius, markRadius);
        return;
    }
    if (mark.kind == MarkKind::CostlyRound) {
        painter.setBrush(costlyColour);
        painter.drawRect(QRectF(centre.x() - markRadius + 1, centre.y() - markRadius + 1,
                                2 * markRadius - 2, 2 * markRadius - 2));
        return;
    }
    constexpr double reach = markRadius + 1;
    painter.setBrush(differenceColour);
    painter.drawPolygon(QPolygonF({centre + QPointF(-reach, -reach),
                                   centre + QPointF(reach, -reach), centre + QPointF(0, reach)}));
}

} // namespace frostline
