#include "core/bots/spending_items.h"

#include "core/bots/battle_trials.h"
#include "core/bots/best.h"
#include "core/bots/moves.h"
#include "core/bots/provisions.h"
#include "core/run/items.h"

namespace frostline {
namespace {

/// A known item that is spent by using it, with what trials have shown of it.
struct Spendable {
    UseItem use;
    const ItemRules& rules;
    int count = 0;
    Benefit atBest;
    Worth inBattle = 0;
    Worth inLaterBumps = 0;
    /// The least that spending one must gain. It falls as the player weakens, and with more to
    /// spare.
    Worth thrift = 0;
};

template <class Visit>
void forEachSpendable(Appraiser& appraiser, const CarriedItems& pack, Visit visit) {
    Experience& known = appraiser.experience();
    const PlayerView& view = appraiser.view();
    const Worth thrift = appraiser.threat() * 5 / 2 * view.player().hp / view.player().maxHp;
    for (const CarriedItem& item : pack) {
        if (item.rules == nullptr || isLasting(item.kind)) {
            continue;
        }
        Experience::ItemNote& note = known.noteOn(item.use.item);
        if (known.isDueForTrial(note, view.depth())) {
            note = {note.item, view.depth() + floorsBetweenTrials, known.opponentKinds(),
                    benefitAtBest(appraiser, note.item)};
            note.inBattle = known.foes.empty() ? 0 : worthInBattle(appraiser, *item.rules);
            note.inLaterBumps =
                known.vermin ? worthInLaterBumps(appraiser, note.item, *known.vermin) : 0;
        }
        visit(Spendable{item.use, *item.rules, item.count, note.atBest, note.inBattle,
                        note.inLaterBumps, thrift / (1 + item.count)});
    }
}

bool isBadlyHurt(const PlayerView& view) {
    return 4 * view.player().hp < view.player().maxHp;
}

/// As `Appraiser::worthOf`, but what is about to run out counts for more.
Worth urgentWorthOf(const Appraiser& appraiser, const Benefit& benefit) {
    const PlayerView& view = appraiser.view();
    return appraiser.worthOf(benefit) + (isBadlyHurt(view) ? 2 * hpWorth * benefit.hp : 0) +
           (view.food() == 0 ? starvingCost(view.rules()) * benefit.food : 0);
}

/// As much of the benefit as the player has room for.
Benefit neededPartOf(Benefit benefit, const PlayerView& view) {
    const std::optional<Hunger>& hunger = view.rules().project.hunger;
    benefit.hp = std::min(benefit.hp, view.player().maxHp - view.player().hp);
    benefit.food = std::min(benefit.food, hunger ? hunger->food - view.food() : 0);
    benefit.thawedCells = std::min(benefit.thawedCells, view.icedCells());
    benefit.revealedPercent = benefit.revealedPercent > 0 ? view.unseenPercent() : 0;
    return benefit;
}

/// Calls `visit(UseItem, gain)` for the item at each enemy.
template <class Visit>
void tryAtEachFoe(Appraiser& appraiser, const Spendable& item, const Position& now,
                  const Appraisal& before, Visit visit) {
    for (const int slot : now.battle.livingSlots()) {
        visit(UseItem{item.use.item, slot},
              appraiser.after(now, item.rules, slot).total() - before.total());
    }
}

/// An item may gain up to `atStake` more than it did in practice.
std::optional<UseItem> itemWorthItsPrice(Appraiser& appraiser, const CarriedItems& pack,
                                         const Position& now, const Appraisal& before,
                                         Worth atStake, int thriftFactor) {
    Best<UseItem> best{0};
    forEachSpendable(appraiser, pack, [&](const Spendable& item) {
        const Worth atBest = std::max<Worth>(appraiser.worthOf(item.atBest), 0);
        const Worth price = atBest + thriftFactor * item.thrift;
        const bool isForLater = item.inBattle <= 0 && atBest > 0;
        if (!isForLater && std::max<Worth>(item.inBattle, 0) + atStake > price) {
            tryAtEachFoe(appraiser, item, now, before,
                         [&](const UseItem& use, Worth gain) { best.consider(use, gain - price); });
        }
    });
    return best.move;
}

/// Of those that save the player the cheapest, and otherwise any that helps at all.
std::optional<UseItem> itemAgainstDeath(Appraiser& appraiser, const CarriedItems& pack,
                                        const Position& now, const Appraisal& before) {
    Best<UseItem> best{0};
    forEachSpendable(appraiser, pack, [&](const Spendable& item) {
        const Worth price = appraiser.worthOf(item.atBest) + item.thrift;
        tryAtEachFoe(appraiser, item, now, before, [&](const UseItem& use, Worth gain) {
            best.consider(use, gain > 0 ? std::max<Worth>(gain - price, 1) : 0);
        });
    });
    const auto unknown = std::ranges::find(pack, nullptr, &CarriedItem::rules);
    return best.move || unknown == pack.end() ? best.move : unknown->use;
}

/// The next round's opening traits can kill too.
bool diesByEnding(Appraiser& appraiser, Position position) {
    appraiser.play(position, EndRound{});
    return !position.hero.actor.isAlive();
}

} // namespace

bool isInDireNeed(const PlayerView& view) {
    return isBadlyHurt(view) || (view.food() == 0 && starvingCost(view.rules()) > 0);
}

std::optional<UseItem> itemForNeeds(Appraiser& appraiser, const CarriedItems& pack, bool triesAll) {
    const PlayerView& view = appraiser.view();
    Best<UseItem> best{0};
    forEachSpendable(appraiser, pack, [&](const Spendable& item) {
        const Worth atBest = appraiser.worthOf(item.atBest);
        // A twentieth may go to waste. What is also worth spending in battle must make up for that.
        const Worth price = (atBest > 0 ? atBest - atBest / 20 : item.thrift) +
                            (item.inBattle > item.thrift ? item.inBattle : 0) - item.inLaterBumps;
        if ((triesAll || urgentWorthOf(appraiser, neededPartOf(item.atBest, view)) > price) &&
            view.allows(item.use)) {
            best.consider(item.use,
                          urgentWorthOf(appraiser, benefitOf(appraiser, item.use.item)) - price);
        }
    });
    return best.move;
}

std::optional<UseItem> itemForSkirmish(Appraiser& appraiser, const CarriedItems& pack,
                                       std::span<const Attacker> attackers) {
    const Worth cost = pack.empty() ? 0 : costOfSkirmish(appraiser, attackers);
    Best<UseItem> best{0};
    forEachSpendable(appraiser, pack, [&](const Spendable& item) {
        const Worth price = item.thrift + std::max<Worth>(appraiser.worthOf(item.atBest), 0);
        if (cost > price && appraiser.view().allows(item.use)) {
            best.consider(item.use,
                          cost - costOfSkirmish(appraiser, attackers, item.use.item) - price);
        }
    });
    return best.move;
}

// The hand has yet to do its work, so an item seems to gain more than it will.
std::optional<UseItem> itemToOpenWith(Appraiser& appraiser, const CarriedItems& pack,
                                      const Position& now) {
    if (pack.empty() || !mayAct(now)) {
        return std::nullopt;
    }
    const Appraisal before = appraiser.appraise(now);
    return before.isFatal() ? std::nullopt : itemWorthItsPrice(appraiser, pack, now, before, 0, 2);
}

std::optional<UseItem> itemToEndRoundWith(Appraiser& appraiser, const CarriedItems& pack,
                                          const Position& now) {
    if (pack.empty() || !mayAct(now)) {
        return std::nullopt;
    }
    const Appraisal before = appraiser.appraise(now);
    const Actor& player = now.hero.actor;
    if (before.isFatal() || (2 * player.hp < player.maxHp && diesByEnding(appraiser, now))) {
        return itemAgainstDeath(appraiser, pack, now, before);
    }
    const Worth atStake = appraiser.worthOf(now) - before.ending + appraiser.threat() / 4;
    return itemWorthItsPrice(appraiser, pack, now, before, atStake, 1);
}

std::int64_t foodIn(Appraiser& appraiser, const CarriedItems& pack) {
    std::int64_t food = 0;
    forEachSpendable(appraiser, pack, [&](const Spendable& item) {
        food += std::int64_t{item.count} * std::max(item.atBest.food, 0);
    });
    return food;
}

} // namespace frostline
