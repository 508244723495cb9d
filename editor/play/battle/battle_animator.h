#pragma once

#include "editor/play/battle/battle_items.h"

#include <QCoreApplication>

namespace frostline {

/// A visitor of events that sets the items in motion, once they show the event's outcome. Each
/// call returns the animation to wait for, if any, which the caller owns.
class BattleAnimator {
    Q_DECLARE_TR_FUNCTIONS(BattleAnimator)

public:
    /// `before` is the battle as it was shown before the event; `pace` is the stage's.
    BattleAnimator(const BattleItems& items, const Ruleset& rules, const Battle& before,
                   double pace)
        : items_(items), rules_(rules), before_(before), pace_(pace) {}

    QAbstractAnimation* operator()(const event::BattleStarted& started) const;
    QAbstractAnimation* operator()(const event::Omen& omen) const;
    QAbstractAnimation* operator()(const event::InkGained& gained) const;
    QAbstractAnimation* operator()(const event::PagesDrawn& drawn) const;
    QAbstractAnimation* operator()(const event::PagePlayed& played) const;
    QAbstractAnimation* operator()(const event::PageBlanked& blanked) const;
    QAbstractAnimation* operator()(const event::IntentStruck& struck) const;
    QAbstractAnimation* operator()(const event::IntentFired& fired) const;
    QAbstractAnimation* operator()(const event::Damaged& damaged) const;
    QAbstractAnimation* operator()(const event::Healed& healed) const;
    QAbstractAnimation* operator()(const event::BlockGained& gained) const;
    QAbstractAnimation* operator()(const event::Died& died) const;
    QAbstractAnimation* operator()(const event::StatusGained& gained) const;
    QAbstractAnimation* operator()(const event::StatusActed& acted) const;
    QAbstractAnimation* operator()(const event::TraitFired& fired) const;
    QAbstractAnimation* operator()(const event::ItemUsed& used) const;
    QAbstractAnimation* operator()(const event::PageLearned& learned) const;
    QAbstractAnimation* operator()(const event::BattleWon& won) const;
    QAbstractAnimation* operator()(const event::GemsCleared& cleared) const;
    QAbstractAnimation* operator()(const auto& other) const { return items_.board->animate(other); }

private:
    ActorItem& itemOf(const Who& who) const;
    QAbstractAnimation* dropFrontIntent(const Who& who, IntentRowItem::Exit exit) const;
    QAbstractAnimation* shakeScreen() const;
    void say(const BattleItem& item, QPointF place, const QString& text, const QColor& colour,
             int pixels) const;
    void sayOver(const Who& who, const QString& text, const QColor& colour, int pixels) const;

    const BattleItems& items_;
    const Ruleset& rules_;
    const Battle& before_;
    double pace_;
};

} // namespace frostline
