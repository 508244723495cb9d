#pragma once

#include "widgets/battle/battle_item.h"

#include <QColor>

namespace frostline {

/// One settled effect of an Intent.
struct IntentSymbol {
    QString sprite;
    QColor colour;
    QString amount;
};

struct IntentFace {
    QString name;
    std::vector<IntentSymbol> symbols;
    QString tip;
};

/// A row of Intents, front first, each as large as the room allows.
class IntentRowItem : public BattleItem {
    Q_OBJECT

public:
    enum class Exit { Struck, Fired };

    using BattleItem::BattleItem;

    /// The first `doomed` are marked as about to be struck.
    void setIntents(std::vector<IntentFace> intents, int doomed = 0);
    const std::vector<IntentFace>& intents() const { return intents_; }
    int doomed() const { return doomed_; }
    /// Sizes the Intents as for a row of at least this many, so that they keep their size.
    void setRoomFor(int count);

    // The caller owns the animations.
    QAbstractAnimation* animateArrival();
    /// `gone` was in front of the present Intents.
    QAbstractAnimation* animateExit(IntentFace gone, Exit exit);

    QRectF intentRect(int index) const;
    std::optional<int> intentAt(QPointF place) const;
    QString tipAt(QPointF place) const override;

protected:
    void draw(QPainter& painter) const override;

private:
    enum class Motion { None, Arriving, Struck, Fired };

    int count() const { return static_cast<int>(intents_.size()); }
    void drawGone(QPainter& painter) const;

    std::vector<IntentFace> intents_;
    int doomed_ = 0;
    int roomFor_ = 0;
    IntentFace gone_;
    Motion motion_ = Motion::None;
    double moved_ = 1;
};

} // namespace frostline
