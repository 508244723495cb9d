#include "widgets/battle/battle_item.h"

#include <QGraphicsSceneHoverEvent>
#include <QPainter>

namespace frostline {

BattleItem::BattleItem(QGraphicsItem* parent) : QGraphicsObject(parent) {
    setAcceptHoverEvents(true);
}

void BattleItem::setGeometry(const QRectF& geometry) {
    prepareGeometryChange();
    size_ = geometry.size();
    setPos(geometry.topLeft());
}

QRectF BattleItem::boundingRect() const {
    return rect().adjusted(-overhang, -overhang, overhang, overhang);
}

QPainterPath BattleItem::shape() const {
    QPainterPath path;
    path.addRect(rect());
    return path;
}

void BattleItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    draw(*painter);
    painter->restore();
}

QAbstractAnimation* BattleItem::progress(double& value, int milliseconds,
                                         QEasingCurve::Type easing) {
    value = 0;
    update();
    const auto step = [this, &value](double share) {
        value = share;
        update();
    };
    return tween(this, milliseconds, step, easing);
}

void BattleItem::hoverMoveEvent(QGraphicsSceneHoverEvent* event) {
    setToolTip(titledToolTip(tipAt(event->pos())));
}

} // namespace frostline
