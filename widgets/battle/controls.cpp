#include "widgets/battle/controls.h"

#include "core/base/point.h"
#include "widgets/battle/battle_style.h"

#include <QAbstractAnimation>
#include <QCursor>
#include <QGraphicsSceneMouseEvent>
#include <QPainter>

namespace frostline {

namespace style = battle_style;

ButtonItem::ButtonItem(QString label, QString key, QGraphicsItem* parent)
    : BattleItem(parent), label_(std::move(label)), key_(std::move(key)) {
    setCursor(Qt::PointingHandCursor);
}

void ButtonItem::setLit(bool lit) {
    lit_ = lit;
    update();
}

void ButtonItem::draw(QPainter& painter) const {
    const QColor fill = lit_ ? style::accent : style::raised;
    const QColor unlit = isEnabled() ? style::accent : style::edge.lighter(130);
    const QColor words = lit_ ? style::ground : unlit;
    style::paintPanel(painter, rect(), isUnderMouse() && isEnabled() ? fill.lighter(125) : fill,
                      unlit);
    const bool isSmall = rect().width() < 160;
    const double side = isSmall ? 16 : 22;
    style::paintText(painter,
                     isSmall ? rect().adjusted(6, 0, -30, 0) : rect().adjusted(40, 0, -40, 0),
                     label_, {isSmall ? 13 : 17, words, true});
    const QRectF cap(rect().right() - side * 1.5, rect().center().y() - side / 2, side, side);
    style::paintPanel(painter, cap, Qt::transparent, words);
    style::paintText(painter, cap, key_, {12, words, true});
}

void ButtonItem::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit clicked();
    }
}

void MessageItem::setMessage(const QString& text, const QColor& colour) {
    text_ = text;
    colour_ = colour;
    update();
}

void MessageItem::draw(QPainter& painter) const {
    style::paintParagraph(painter, rect(), text_, {14, colour_});
}

FloatingText::FloatingText(QString text, const QColor& colour, int pixels, QGraphicsItem* parent)
    : BattleItem(parent), text_(std::move(text)), colour_(colour), pixels_(pixels) {
    setZValue(1);
}

void FloatingText::rise(QPointF centre, double pace) {
    const QRectF start(centre - QPointF(130, pixels_), QSizeF(260, 2 * pixels_));
    setGeometry(start);
    QAbstractAnimation* rising = tween(this, qRound(850 / pace), [this, start](double share) {
        setY(start.top() - 30 * share * (2 - share));
        setOpacity(std::min(3 * (1 - share), 1.0));
    });
    connect(rising, &QAbstractAnimation::finished, this, &QObject::deleteLater);
    runAlongside(rising, this);
}

QPainterPath FloatingText::shape() const {
    return {};
}

void FloatingText::draw(QPainter& painter) const {
    const double outline = pixels_ / 11.0;
    for (const Point offset : directionOffsets) {
        style::paintText(painter, rect().translated(offset.x * outline, offset.y * outline), text_,
                         {pixels_, style::ground, true});
    }
    style::paintText(painter, rect(), text_, {pixels_, colour_, true});
}

} // namespace frostline
