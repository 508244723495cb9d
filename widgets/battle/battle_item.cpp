#include "widgets/battle/battle_item.h"

#include <QGraphicsSceneHoverEvent>
#include <QPainter>
#include <QVariantAnimation>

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
    setToolTip(plainTip(tipAt(event->pos())));
}

QAbstractAnimation* tween(QObject* context, int milliseconds, std::function<void(double)> step,
                          QEasingCurve::Type easing) {
    auto* animation = new QVariantAnimation;
    animation->setDuration(std::max(milliseconds, 1));
    animation->setEasingCurve(easing);
    animation->setStartValue(0.0);
    animation->setEndValue(1.0);
    QObject::connect(animation, &QVariantAnimation::valueChanged, context,
                     [step = std::move(step)](const QVariant& share) { step(share.toDouble()); });
    return animation;
}

void runAlongside(QAbstractAnimation* animation, QObject* owner) {
    animation->setParent(owner);
    animation->start(QAbstractAnimation::DeleteWhenStopped);
}

QString plainTip(const QString& text) {
    if (text.isEmpty()) {
        return {};
    }
    QStringList lines = text.toHtmlEscaped().split('\n', Qt::SkipEmptyParts);
    if (lines.size() > 1) {
        lines.front() = "<b>" + lines.front() + "</b>";
    }
    return "<qt>" + lines.join("<br>") + "</qt>";
}

} // namespace frostline
