#include "widgets/battle/line_item.h"

#include "widgets/battle/battle_style.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr double sideMargin = 10;
constexpr double cellHeight = 26;
/// The room below the cells.
constexpr double markerHeight = 42;

} // namespace

void LineItem::setFace(LineFace face) {
    face_ = std::move(face);
    glide_.reset();
    update();
}

QAbstractAnimation* LineItem::animateMarker(int from) {
    glide_ = {std::nullopt, from};
    const int steps = std::min(std::abs(face_.marker - from), 6);
    return progress(glided_, 110 + 25 * steps, QEasingCurve::InOutQuad);
}

QAbstractAnimation* LineItem::animateSeat(int slot, int from) {
    glide_ = {slot, from};
    return progress(glided_, 220, QEasingCurve::InOutQuad);
}

double LineItem::step() const {
    return (rect().width() - 2 * sideMargin) / (face_.length + 2);
}

double LineItem::xOf(double position) const {
    return sideMargin + (position + 0.5) * step();
}

int LineItem::positionAt(QPointF place) const {
    return std::clamp(qFloor((place.x() - sideMargin) / step()), 0, face_.length + 1);
}

double LineItem::shownPosition(std::optional<int> slot, int position) const {
    return glide_ && glide_->slot == slot ? std::lerp(glide_->from, position, glided_) : position;
}

QRectF LineItem::cellRect(int position) const {
    const double width = step() - std::min(4.0, step() / 10);
    return {xOf(position) - width / 2, rect().bottom() - markerHeight - cellHeight, width,
            cellHeight};
}

QPointF LineItem::positionCentre(int position) const {
    return cellRect(position).center();
}

/// Seats that share a position stand side by side; on a crowded line, one above another.
QRectF LineItem::tokenRect(std::size_t seat) const {
    const SeatFace& own = face_.seats[seat];
    const double room = cellRect(0).top() - 12;
    const double side = std::min(room, 42.0);
    int near = 0;
    int before = 0;
    for (std::size_t index = 0; index < face_.seats.size(); ++index) {
        const int apart = face_.seats[index].position - own.position;
        if (std::abs(apart) * step() < side) {
            ++near;
            before += apart < 0 || (apart == 0 && index < seat) ? 1 : 0;
        }
    }
    const double size = near > 1 ? side * 0.66 : side;
    const double aside = (before - (near - 1) / 2.0) * size * 0.62;
    const double lift = near > 1 && before % 2 == 1 ? room - size : 0;
    return {xOf(shownPosition(own.slot, own.position)) + aside - size / 2, room + 5 - size - lift,
            size, size};
}

QString LineItem::tipAt(QPointF place) const {
    const int position = positionAt(place);
    QStringList tips;
    for (std::size_t seat = 0; seat < face_.seats.size(); ++seat) {
        if (face_.seats[seat].position == position || tokenRect(seat).contains(place)) {
            tips << face_.seats[seat].tip;
        }
    }
    if (position == face_.marker) {
        tips << tr("Your marker\nEach page moves it. Passing over a seat strikes that enemy's "
                   "front Intent; starting or landing on the seat does not.");
    }
    if (position == 0 || position > face_.length) {
        tips << tr("Margin\nA longer move stops here. No enemy can sit here.");
    }
    return tips.join('\n');
}

void LineItem::draw(QPainter& painter) const {
    style::paintPanel(painter, rect(), style::panel, style::edge);
    for (int position = 0; position <= face_.length + 1; ++position) {
        drawCell(painter, position);
    }
    for (std::size_t seat = 0; seat < face_.seats.size(); ++seat) {
        drawNext(painter, seat);
    }
    for (std::size_t seat = 0; seat < face_.seats.size(); ++seat) {
        drawSeat(painter, seat);
    }
    if (face_.landing) {
        drawLanding(painter, *face_.landing);
    }
    drawMarker(painter, shownPosition(std::nullopt, face_.marker));
}

void LineItem::drawCell(QPainter& painter, int position) const {
    const bool isMargin = position == 0 || position > face_.length;
    const bool hasMarker = position == qRound(shownPosition(std::nullopt, face_.marker));
    QColor fill = isMargin ? style::ground : style::raised;
    QColor outline = style::edge;
    for (const SeatFace& seat : face_.seats) {
        if (qRound(shownPosition(seat.slot, seat.position)) == position) {
            outline = style::slotColour(seat.slot);
            fill = outline.darker(280);
        }
    }
    const bool isLanding = position == face_.landing;
    style::paintPanel(painter, cellRect(position), hasMarker ? style::accent : fill,
                      isLanding ? style::accent : outline, isLanding ? 2 : 1);
    // Where two digits do not fit, every other position goes unnumbered.
    const bool isCrowded = step() < 15;
    if (!isCrowded || position % 2 == face_.marker % 2 || position < 10) {
        const QColor digits = isMargin ? style::dimText : style::text;
        style::paintText(painter, cellRect(position).adjusted(-2, 0, 2, 0),
                         QString::number(position),
                         {step() < 24 ? 9 : 14, hasMarker ? style::ground : digits, step() >= 24});
    }
}

void LineItem::drawNext(QPainter& painter, std::size_t seat) const {
    const SeatFace& own = face_.seats[seat];
    const QColor colour = style::slotColour(own.slot);
    const QRectF token = tokenRect(seat);
    const double radius = own.next.size() == 1 ? token.width() / 2 : std::min(step() * 0.3, 8.0);
    for (const int position : own.next) {
        const QPointF centre(xOf(position), token.bottom() - radius);
        painter.setPen(QPen(colour, 1.5, own.next.size() == 1 ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(style::withAlpha(colour, 0.18));
        painter.drawEllipse(centre, radius, radius);
        painter.drawLine(centre + QPointF(0, radius), QPointF(centre.x(), cellRect(0).top()));
        if (own.next.size() == 1 && position != own.position) {
            const QPointF tip = centre + QPointF(position > own.position ? 6 : -6, 0);
            style::paintArrow(painter, token.center(), tip, colour, 2.5);
        }
    }
}

void LineItem::drawSeat(QPainter& painter, std::size_t seat) const {
    const SeatFace& own = face_.seats[seat];
    const QRectF token = tokenRect(seat);
    const QColor colour = own.crossed ? style::accent : style::slotColour(own.slot);
    painter.setPen(QPen(colour, 2));
    painter.drawLine(token.center(),
                     QPointF(xOf(shownPosition(own.slot, own.position)), cellRect(0).top()));
    painter.setPen(QPen(colour, own.crossed ? 3.5 : 2));
    painter.setBrush(own.crossed ? style::accent.darker(280) : style::ground);
    painter.drawEllipse(token);
    const double inset = token.width() * 0.14;
    paintLook(painter, token.adjusted(inset, inset, -inset, -inset), own.look);
}

void LineItem::drawMarker(QPainter& painter, double position) const {
    const QPointF tip(xOf(position), cellRect(0).bottom() + 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style::accent);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(6, 7), tip + QPointF(-6, 7)}));
    paintLook(painter, {tip.x() - 16, tip.y() + 6, 32, 32}, heroLook());
}

void LineItem::drawLanding(QPainter& painter, int landing) const {
    const double y = cellRect(0).bottom() + 22;
    const double apart = xOf(landing) - xOf(face_.marker);
    if (std::abs(apart) > 44) {
        const double clear = std::copysign(16, apart);
        style::paintArrow(painter, {xOf(face_.marker) + clear, y}, {xOf(landing) - clear, y},
                          style::accent, 3);
    }
    painter.save();
    painter.setOpacity(0.5);
    drawMarker(painter, landing);
    painter.restore();
}

void LineItem::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    emit positionChosen(positionAt(event->pos()));
}

void LineItem::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    emit positionChosen(positionAt(event->pos()));
}

void LineItem::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        event->ignore();
        return;
    }
    const int move = event->key() == Qt::Key_Left ? -1 : 1;
    emit positionChosen(std::clamp(face_.marker + move, 0, face_.length + 1));
}

} // namespace frostline
