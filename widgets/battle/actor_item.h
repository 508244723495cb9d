#pragma once

#include "widgets/battle/badge_row_item.h"
#include "widgets/battle/battle_style.h"
#include "widgets/looks.h"

namespace frostline {

/// What the player's panel and an enemy's share: a portrait that reacts, and badges.
class ActorItem : public BattleItem {
    Q_OBJECT

public:
    enum class Reaction { Flinch, Lunge, Fall };

    explicit ActorItem(QGraphicsItem* parent = nullptr);

    BadgeRowItem& badges() const { return *badges_; }

    /// The caller owns the animation.
    QAbstractAnimation* react(Reaction reaction, int milliseconds);
    /// Ends any reaction or flash.
    void settle();
    virtual QRectF portraitRect() const = 0;

protected:
    void drawPortrait(QPainter& painter, const Look& look, const QColor& glow, bool isAlive) const;

private:
    BadgeRowItem* badges_;
    Reaction reaction_ = Reaction::Flinch;
    double reacted_ = 1;
};

} // namespace frostline
