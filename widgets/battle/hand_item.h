#pragma once

#include "widgets/battle/battle_item.h"
#include "widgets/battle/card.h"

#include <optional>

namespace frostline {

/// The hand. A large one goes in several rows of lower cards, so that none hides another.
class HandItem : public BattleItem {
    Q_OBJECT

public:
    using BattleItem::BattleItem;

    void setCards(std::vector<CardFace> cards, std::optional<int> selected);
    const std::vector<CardFace>& cards() const { return cards_; }
    /// Deals in the last `count` cards. The caller owns the animation.
    QAbstractAnimation* animateDraw(int count);

    QRectF cardRect(int index) const;
    std::optional<int> cardAt(QPointF place) const;
    /// The selected card, or else the one under the mouse.
    std::optional<int> highlighted() const { return selected_ ? selected_ : hovered(); }
    /// For a scene that was hidden before it heard that the mouse had left.
    void forgetMouse() { mouse_.reset(); }
    QString tipAt(QPointF place) const override;

signals:
    void hoverChanged();
    void cardClicked(int index);

protected:
    void draw(QPainter& painter) const override;
    void hoverMoveEvent(QGraphicsSceneHoverEvent* event) override;
    void hoverLeaveEvent(QGraphicsSceneHoverEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    /// The second click would play whichever card had slid under the mouse.
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent*) override {}

private:
    int count() const { return static_cast<int>(cards_.size()); }
    std::optional<int> hovered() const;
    void moveMouse(std::optional<QPointF> place);

    std::vector<CardFace> cards_;
    std::optional<int> selected_;
    std::optional<QPointF> mouse_;
    int arriving_ = 0;
    double arrived_ = 1;
};

} // namespace frostline
