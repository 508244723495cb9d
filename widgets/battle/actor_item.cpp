#include "widgets/battle/actor_item.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace frostline {

ActorItem::ActorItem(QGraphicsItem* parent) : BattleItem(parent), badges_(new BadgeRowItem(this)) {}

QAbstractAnimation* ActorItem::react(Reaction reaction, int milliseconds) {
    reaction_ = reaction;
    return progress(reacted_, milliseconds);
}

void ActorItem::settle() {
    reacted_ = 1;
    badges_->settle();
    update();
}

void ActorItem::drawPortrait(QPainter& painter, const Look& look, const QColor& glow,
                             bool isAlive) const {
    QRectF square = portraitRect();
    const double left = 1 - reacted_;
    const bool isFlinching = reaction_ == Reaction::Flinch && left > 0;
    QRadialGradient halo(square.center(), square.width() * 0.56);
    halo.setColorAt(0, isFlinching ? battle_style::withAlpha(Qt::white, 0.3 + 0.7 * left)
                                   : battle_style::withAlpha(glow, isAlive ? 0.35 : 0));
    halo.setColorAt(1, battle_style::withAlpha(glow, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(halo);
    painter.drawEllipse(square.center(), halo.radius(), halo.radius());

    if (isFlinching) {
        square.translate(7 * left * std::cos(reacted_ * 4 * std::numbers::pi), 0);
    } else if (reaction_ == Reaction::Lunge) {
        square.translate(QPointF(14, 8) * std::sin(reacted_ * std::numbers::pi));
    }
    painter.save();
    if (!isAlive) {
        painter.setOpacity(0.2 + (reaction_ == Reaction::Fall || isFlinching ? 0.8 * left : 0));
    }
    paintLook(painter, square, look);
    painter.restore();
}

} // namespace frostline
