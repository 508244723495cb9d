#include "editor/play/battle/battle_animator.h"

#include "editor/play/battle/battle_faces.h"
#include "editor/text/core_text.h"
#include "editor/text/item_text.h"

#include <QCoreApplication>
#include <QParallelAnimationGroup>
#include <QPauseAnimation>
#include <QSequentialAnimationGroup>

#include <cmath>

namespace frostline {
namespace {

namespace style = battle_style;
using Reaction = ActorItem::Reaction;

/// A hit that takes this much HP stops time for a moment and shakes the screen.
constexpr int heavyHit = 7;
constexpr int hitStopMilliseconds = 80;

template <class Group>
QAbstractAnimation* grouped(QAbstractAnimation* first, QAbstractAnimation* second) {
    auto* group = new Group;
    group->addAnimation(first);
    group->addAnimation(second);
    return group;
}

QAbstractAnimation* together(QAbstractAnimation* first, QAbstractAnimation* second) {
    return grouped<QParallelAnimationGroup>(first, second);
}

class BattleAnimator {
    Q_DECLARE_TR_FUNCTIONS(BattleAnimator)

public:
    BattleAnimator(const BattleItems& items, const Ruleset& rules, const Battle& before,
                   double pace)
        : items_(items), rules_(rules), before_(before), pace_(pace) {}

    QAbstractAnimation* operator()(const auto& other) const { return items_.board->animate(other); }

    QAbstractAnimation* operator()(const event::BattleStarted&) const {
        QGraphicsObject* root = items_.root;
        root->setOpacity(0);
        return tween(root, 200, [root](double share) { root->setOpacity(share); });
    }

    QAbstractAnimation* operator()(const event::Omen& omen) const {
        const int slot = omen.who.number;
        return together(items_.line->animateSeat(slot, before_.foes[slot].seat.position),
                        items_.enemies[slot]->row().animateArrival());
    }

    QAbstractAnimation* operator()(const event::InkGained& gained) const {
        say(*items_.player, items_.player->inkRect().center(), tr("+%1 ink").arg(gained.amount),
            style::ink, 18);
        return nullptr;
    }

    QAbstractAnimation* operator()(const event::PagesDrawn& drawn) const {
        return items_.hand->animateDraw(static_cast<int>(drawn.pages.size()));
    }

    QAbstractAnimation* operator()(const event::PagePlayed& played) const {
        return items_.line->animateMarker(played.from);
    }

    QAbstractAnimation* operator()(const event::PageBlanked& blanked) const {
        say(*items_.hand, {items_.hand->rect().center().x(), 0},
            tr("%1 is blanked").arg(displayName(rules_.pages[blanked.page])), style::ink, 18);
        return new QPauseAnimation(160);
    }

    QAbstractAnimation* operator()(const event::IntentStruck& struck) const {
        return dropFrontIntent(struck.who, IntentRowItem::Exit::Struck);
    }

    QAbstractAnimation* operator()(const event::IntentFired& fired) const {
        return together(dropFrontIntent(fired.who, IntentRowItem::Exit::Fired),
                        itemOf(fired.who).react(Reaction::Lunge, 200));
    }

    QAbstractAnimation* operator()(const event::Damaged& damaged) const {
        if (damaged.hpLost == 0) {
            sayOver(damaged.who, damaged.blocked > 0 ? tr("Blocked") : tr("No harm"), style::block,
                    17);
            return new QPauseAnimation(100);
        }
        const bool isHeavy = damaged.hpLost >= heavyHit || damaged.hp == 0;
        sayOver(damaged.who, QStringLiteral("−%1").arg(damaged.hpLost), style::harm,
                isHeavy ? 40 : 28);
        QAbstractAnimation* flinch = itemOf(damaged.who).react(Reaction::Flinch, 150);
        if (!isHeavy) {
            return flinch;
        }
        return grouped<QSequentialAnimationGroup>(new QPauseAnimation(hitStopMilliseconds),
                                                  together(flinch, shakeScreen()));
    }

    QAbstractAnimation* operator()(const event::Healed& healed) const {
        sayOver(healed.who, tr("+%1 HP").arg(healed.amount), style::health, 20);
        return new QPauseAnimation(100);
    }

    QAbstractAnimation* operator()(const event::BlockGained& gained) const {
        sayOver(gained.who, tr("+%1 block").arg(gained.amount), style::block, 18);
        return new QPauseAnimation(100);
    }

    QAbstractAnimation* operator()(const event::Died& died) const {
        return itemOf(died.who).react(Reaction::Fall, 300);
    }

    QAbstractAnimation* operator()(const event::StatusGained& gained) const {
        const StatusRules& status = rules_.statuses[gained.status];
        sayOver(gained.who, displayName(status),
                status.design->harmful ? style::harm : style::health, 17);
        return itemOf(gained.who).badges().flash(displayName(status));
    }

    QAbstractAnimation* operator()(const event::StatusActed& acted) const {
        return itemOf(acted.who).badges().flash(displayName(rules_.statuses[acted.status]));
    }

    QAbstractAnimation* operator()(const event::TraitFired& fired) const {
        return itemOf(fired.who).badges().flash(displayName(*fired.trait));
    }

    QAbstractAnimation* operator()(const event::ItemUsed& used) const {
        say(*items_.player, {items_.player->rect().center().x(), 0}, itemName(rules_, used.item),
            style::accent, 20);
        return items_.player->react(Reaction::Lunge, 240);
    }

    QAbstractAnimation* operator()(const event::PageLearned& learned) const {
        say(*items_.hand, {items_.hand->rect().center().x(), 0},
            tr("%1 joins the deck").arg(displayName(rules_.pages[learned.page])), style::ink, 18);
        return new QPauseAnimation(160);
    }

    QAbstractAnimation* operator()(const event::Became& change) const {
        sayOver(change.who, change.rose ? tr("It rises") : tr("It changes"), style::accent, 24);
        return together(itemOf(change.who).react(Reaction::Lunge, 450), shakeScreen());
    }

    QAbstractAnimation* operator()(const event::Summoned& summons) const {
        sayOver(summons.who, tr("Summoned"), style::accent, 18);
        return itemOf(summons.who).react(Reaction::Lunge, 260);
    }

    QAbstractAnimation* operator()(const event::CounterChanged& changed) const {
        if (const CounterRules& counter = rules_.counters[changed.counter];
            counter.design->isShown) {
            sayOver({}, QString::asprintf("%+d ", changed.amount) + displayName(counter),
                    style::accent, 18);
        }
        return nullptr;
    }

    QAbstractAnimation* operator()(const event::BattleWon&) const {
        say(*items_.line, {items_.line->rect().center().x(), -60}, tr("Battle won"), style::accent,
            40);
        return new QPauseAnimation(500);
    }

    QAbstractAnimation* operator()(const event::GemsCleared& cleared) const {
        if (cleared.cascade > 1) {
            say(*items_.board, items_.board->rect().center(),
                tr("Cascade ×%1").arg(cleared.cascade), style::accent, 26);
        }
        return items_.board->animate(cleared);
    }

private:
    ActorItem& itemOf(const Who& who) const {
        if (who.isPlayer()) {
            return *items_.player;
        }
        return *items_.enemies[who.number];
    }

    QAbstractAnimation* dropFrontIntent(const Who& who, IntentRowItem::Exit exit) const {
        const Foe& foe = before_.foes[who.number];
        const std::vector<IntentFace> row =
            BattleFaces::row(rules_.enemies[foe.drawnAs], foe.row, foe.omen, rules_);
        return items_.enemies[who.number]->row().animateExit(
            row.empty() ? IntentFace() : row.front(), exit);
    }

    QAbstractAnimation* shakeScreen() const {
        QGraphicsObject* root = items_.root;
        return tween(root, 200, [root](double share) {
            root->setPos(QPointF(7 * std::sin(share * 25), 4 * std::sin(share * 34)) * (1 - share));
        });
    }

    /// Texts that follow each other closely go one below another.
    void say(const BattleItem& item, QPointF place, const QString& text, const QColor& colour,
             int pixels) const {
        QPointF centre = item.mapToParent(place);
        const double lowest = centre.y() + 2 * pixels;
        for (const QGraphicsItem* other : items_.root->childItems()) {
            if (const auto* earlier = dynamic_cast<const FloatingText*>(other)) {
                const QPointF apart = earlier->mapToParent(earlier->rect().center()) - centre;
                if (std::abs(apart.x()) < 40 && std::abs(apart.y()) < pixels) {
                    centre.setY(std::min(centre.y() + apart.y() + pixels, lowest));
                }
            }
        }
        (new FloatingText(text, colour, pixels, items_.root))->rise(centre, pace_);
    }

    void sayOver(const Who& who, const QString& text, const QColor& colour, int pixels) const {
        const ActorItem& item = itemOf(who);
        say(item, item.portraitRect().center() + QPointF(8, 4), text, colour, pixels);
    }

    const BattleItems& items_;
    const Ruleset& rules_;
    const Battle& before_;
    double pace_;
};

} // namespace

QAbstractAnimation* animateBattle(const Event& event, const BattleItems& items,
                                  const Ruleset& rules, const Battle& before, double pace) {
    return std::visit(BattleAnimator(items, rules, before, pace), event);
}

} // namespace frostline
