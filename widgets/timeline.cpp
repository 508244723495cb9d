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
constexpr int floorsTop = 14;
constexpr int floorsHeight = 18;
constexpr int battlesTop = floorsTop + floorsHeight + 1;
constexpr int battlesHeight = 13;

constexpr QColor battleColour(0xc2, 0x4a, 0x50);
constexpr QColor noteColour(0xe8, 0xa8, 0x2c);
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
    return sideMargin + share * (width() - 2 * sideMargin);
}

int Timeline::positionAt(double x) const {
    const double share = (x - sideMargin) / std::max(width() - 2 * sideMargin, 1);
    return qRound(std::clamp(share, 0.0, 1.0) * length_);
}

const Timeline::Mark* Timeline::markAt(QPointF point) const {
    const auto distance = [&](const Mark& mark) { return qAbs(xOf(mark.position) - point.x()); };
    const auto nearest = std::ranges::min_element(marks_, {}, distance);
    const bool isHit =
        point.y() < floorsTop && nearest != marks_.end() && distance(*nearest) <= markRadius + 2;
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
    painter.fillRect(QRectF(sideMargin, floorsTop, width() - 2 * sideMargin,
                            battlesTop + battlesHeight - floorsTop),
                     palette().base());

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
    const QPointF centre(xOf(mark.position), floorsTop / 2.0);
    painter.setPen(palette().color(QPalette::Window));
    if (mark.kind == MarkKind::Note) {
        painter.setBrush(noteColour);
        painter.drawEllipse(centre, markRadius, markRadius);
        return;
    }
    constexpr double reach = markRadius + 1;
    painter.setBrush(differenceColour);
    painter.drawPolygon(QPolygonF({centre + QPointF(-reach, -reach),
                                   centre + QPointF(reach, -reach), centre + QPointF(0, reach)}));
}

} // namespace frostline
