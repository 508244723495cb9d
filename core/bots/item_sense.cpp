#include "core/bots/item_sense.h"

#include "core/battle/battle_scene.h"
#include "core/battle/forecast.h"
#include "core/bots/appraisal.h"

namespace frostline {
namespace {

/// What spending an item has to gain in battle.
constexpr int ammunitionWorth = 2 * ownHpWorth;
constexpr int itemWorth = 6 * ownHpWorth;

int worthOfEquipment(const ItemRules& item) {
    const Modifiers& modifiers = item.design->modifiers;
    return 20 * modifiers.attack + 30 * modifiers.defence + modifiers.speed +
           15 * static_cast<int>(item.traits.size());
}

bool isUpgrade(const CarriedItem& item, const CarriedItems& pack) {
    const auto worn = std::ranges::find_if(pack, [&](const CarriedItem& other) {
        return other.isEquipped && other.kind == item.kind;
    });
    return worthOfEquipment(*item.rules) >
           (worn == pack.end() ? 0 : worthOfEquipment(*worn->rules));
}

int amountOf(const Effect& effect, const PlayerView& view) {
    return settledAmount(effect, view.variables()).value_or(0);
}

/// Whether the player has a use for what the effect does just now, with none of it wasted.
bool meetsANeed(const Effect& effect, const PlayerView& view, const CarriedItems& pack) {
    const Actor& player = view.player();
    const auto isHarmful = [&](const ActiveStatus& active) {
        return view.rules().statuses[active.status].design->harmful;
    };
    const bool isBadlyHurt = 3 * player.hp < player.maxHp;
    switch (effect.action) {
    case Action::Heal:
        return player.maxHp - player.hp >= amountOf(effect, view) || isBadlyHurt;
    case Action::Feed:
        return view.hunger() != HungerLevel::Fed;
    case Action::Cure:
        return std::ranges::any_of(player.statuses, isHarmful);
    case Action::Status:
        return isBadlyHurt && player.turnsOf(*effect.status) == 0 && !isHarmful({*effect.status});
    case Action::Melt:
        return view.icedCells() >= std::min(amountOf(effect, view), 3);
    case Action::Identify:
        return std::ranges::count(pack, nullptr, &CarriedItem::rules) > 0;
    case Action::Reveal:
        return !view.stairs();
    default:
        return false;
    }
}

bool isNeeded(const Effect& effect, const PlayerView& view, const CarriedItems& pack) {
    return targetOf(effect) == Target::Self && meetsANeed(effect, view, pack) &&
           amountOf(effect, view) > 0;
}

/// The squared distance to the nearest monster in sight.
std::optional<int> nearestMonster(const PlayerView& view) {
    std::optional<int> nearest;
    view.forEachMonster([&](EnemyId, const Actor&, Point cell) {
        const int distance = squaredDistance(cell, view.position());
        nearest = std::min(nearest.value_or(distance), distance);
    });
    return nearest;
}

bool isWorthUsing(const CarriedItem& item, const PlayerView& view, const CarriedItems& pack) {
    if (item.rules == nullptr) {
        const bool canAffordTheRisk = 2 * view.player().hp > view.player().maxHp;
        const bool mayNeedIt =
            item.kind == ItemKind::Scroll || 4 * view.player().hp < 3 * view.player().maxHp;
        return canAffordTheRisk && mayNeedIt && !nearestMonster(view);
    }
    if (isEquipment(item.kind)) {
        return !item.isEquipped && isUpgrade(item, pack);
    }
    if (item.kind == ItemKind::Ammunition) {
        return nearestMonster(view).value_or(0) > 2;
    }
    return item.kind == ItemKind::Page ||
           std::ranges::any_of(item.rules->effects,
                               [&](const Effect& effect) { return isNeeded(effect, view, pack); });
}

int worthAfterUsing(const Ruleset& rules, const ImaginedBattle& now, const ItemRules& item) {
    ImaginedBattle then = now;
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).useItem(item.effects, {});
    return worthOf(rules, std::move(then));
}

} // namespace

std::optional<UseItem> itemForDungeon(const PlayerView& view) {
    const CarriedItems pack = view.pack();
    for (const CarriedItem& item : pack) {
        if (isWorthUsing(item, view, pack) && view.allows(item.use)) {
            return item.use;
        }
    }
    return std::nullopt;
}

std::optional<UseItem> itemForBattle(const PlayerView& view, const ImaginedBattle& now) {
    std::optional<UseItem> best;
    std::optional<UseItem> unknown;
    int bestGain = 0;
    std::optional<int> worthNow;
    for (const CarriedItem& item : view.pack()) {
        if (isEquipment(item.kind) || item.kind == ItemKind::Page || !view.allows(item.use)) {
            continue;
        }
        if (item.rules == nullptr) {
            unknown = unknown.value_or(item.use);
            continue;
        }
        const int price = item.kind == ItemKind::Ammunition ? ammunitionWorth : itemWorth;
        worthNow = worthNow ? worthNow : worthOf(view.rules(), ImaginedBattle(now));
        const int gain = worthAfterUsing(view.rules(), now, *item.rules) - *worthNow - price;
        if (gain > bestGain) {
            best = item.use;
            bestGain = gain;
        }
    }
    if (best || !unknown) {
        return best;
    }
    const bool facesDeath = forecastHpLoss(view.rules(), now.hero, now.battle) >= now.hero.actor.hp;
    return facesDeath ? unknown : std::nullopt;
}

} // namespace frostline
