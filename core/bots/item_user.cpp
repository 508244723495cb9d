#include "core/bots/item_user.h"

#include "core/bots/battle_trials.h"
#include "core/bots/lasting_items.h"
#include "core/bots/spending_items.h"

namespace frostline {
namespace {

/// Food and HP are looked at each time that one part in so many has gone.
constexpr int levels = 12;

/// An unknown item may heal, so it waits this often for a wound before it is tried anyway.
constexpr int patienceForWounds = 2;

/// Calls `visit(EnemyId, const Actor&, Point offset)` for the vermin in sight that are near.
template <class Visit>
void forEachAttacker(const PlayerView& view, Visit visit) {
    view.forEachMonster([&](EnemyId enemy, const Actor& actor, Point cell) {
        const Point offset = cell - view.position();
        if (stepsInTheOpen(cell, view.position()) <= skirmishRange &&
            view.rules().enemies[enemy].isVermin()) {
            visit(enemy, actor, offset);
        }
    });
}

std::optional<UseItem> itemAgainstVermin(Appraiser& appraiser, const CarriedItems& pack) {
    std::vector<Attacker> attackers;
    forEachAttacker(appraiser.view(), [&](EnemyId enemy, const Actor& actor, Point offset) {
        attackers.push_back({enemy, actor, offset});
        appraiser.experience().vermin = enemy;
    });
    return itemForSkirmish(appraiser, pack, attackers);
}

/// What the player's statuses will take before they run out.
Worth costOfStatuses(Appraiser& appraiser) {
    Worth cost = 0;
    for (const auto [status, turns] : appraiser.view().player().statuses) {
        cost -= worthAfterBattle(appraiser, status) * turns;
    }
    return cost;
}

} // namespace

ItemUser::Situation ItemUser::Situation::of(const PlayerView& view) {
    const std::optional<Hunger>& hunger = view.rules().project.hunger;
    Situation now{view.depth(), view.wave(), levels * view.player().hp / view.player().maxHp,
                  view.packSize(), static_cast<int>(view.player().statuses.size())};
    forEachAttacker(view, [&](EnemyId, const Actor&, Point) { ++now.nearVermin; });
    now.foodLevel = view.food() > 0 ? 1 + levels * view.food() / hunger->food : 0;
    return now;
}

bool ItemUser::needsToLook(const PlayerView& view) const {
    return Situation::of(view) != seen_;
}

std::optional<UseItem> ItemUser::inDungeon(Appraiser& appraiser) {
    const PlayerView& view = appraiser.view();
    const Situation now = Situation::of(view);
    const CarriedItems pack = view.pack();
    const bool hasFought = now.wave != seen_.wave;
    if (now.packSize != seen_.packSize || hasFought) {
        appraiser.experience().packedFood = foodIn(appraiser, pack);
    }

    if (hasFought || now.depth != seen_.depth) {
        doubtEquipmentIfItHurts(appraiser, pack);
    }

    std::optional<UseItem> use;
    if (now.nearVermin > seen_.nearVermin || (now.nearVermin > 0 && 2 * now.hpLevel < levels)) {
        use = itemAgainstVermin(appraiser, pack);
    }
    // Beside vermin an item costs a bite, which only a skirmish's trial counts.
    if (now.nearVermin == 0) {
        // Any item might happen to cure a new status.
        const bool isAiling =
            (now.statuses > seen_.statuses || hasFought || seen_.nearVermin > 0) &&
            costOfStatuses(appraiser) > appraiser.threat() / 2;
        use = itemForNeeds(appraiser, pack, isAiling || isInDireNeed(view));
        use = use ? use : lastingItemToUse(appraiser, pack);
        use = use || !appraiser.experience().foes.empty() ? use : unknownItem(view, pack);
    }
    seen_ = now;
    if (use) {
        // It looks again, since another may be worth using too.
        seen_.packSize = -1;
        seen_.statuses = 0;
        seen_.nearVermin = 0;
    }
    return use;
}

std::optional<UseItem> ItemUser::asBattleOpens(Appraiser& appraiser, const Position& now) {
    const CarriedItems pack = appraiser.view().pack();
    std::optional<UseItem> use = lastingItemToUse(appraiser, pack);
    use = use ? use : unknownItem(appraiser.view(), pack);
    // The hand needs commands too.
    const bool hasCommandsToSpare = now.battle.commands < maxCommandsPerRound / 2;
    return use || !hasCommandsToSpare ? use : itemToOpenWith(appraiser, pack, now);
}

std::optional<UseItem> ItemUser::unknownItem(const PlayerView& view, const CarriedItems& pack) {
    const auto unknown = std::ranges::find(pack, nullptr, &CarriedItem::rules);
    const Actor& player = view.player();
    if (unknown == pack.end() || 2 * player.hp <= player.maxHp || !view.allows(unknown->use)) {
        return std::nullopt;
    }
    if (4 * player.hp > 3 * player.maxHp && timesKeptBack_++ < patienceForWounds) {
        return std::nullopt;
    }
    timesKeptBack_ = 0;
    return unknown->use;
}

} // namespace frostline
