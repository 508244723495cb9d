#include "core/analysis/tactics.h"

#include "core/analysis/appraisal.h"
#include "core/battle/battle_scene.h"

namespace frostline {
namespace {

/// How many positions the planner looks at for one hand. It is enough for every order of five
/// pages.
constexpr int planBudget = 400;

template <class Item, std::size_t Usual>
using List = boost::container::small_vector<Item, Usual>;

bool mayAct(const Battle& battle) {
    return battle.commands < maxCommandsPerRound;
}

List<int, maxFoes> livingSlots(const Battle& battle) {
    List<int, maxFoes> slots;
    for (int slot = 0; slot < std::ssize(battle.foes); ++slot) {
        if (battle.foes[slot].actor.isAlive()) {
            slots.push_back(slot);
        }
    }
    return slots;
}

List<Swap, 32> possibleSwaps(const ImaginedBattle& now) {
    List<Swap, 32> swaps;
    if (mayAct(now.battle) && now.battle.swapsLeft > 0) {
        now.hero.board.legalSwaps().forEach([&](Point first, Point second) {
            swaps.push_back({first, second});
        });
    }
    return swaps;
}

/// Each different card once.
Pile playableCards(const Ruleset& rules, const Battle& battle) {
    Pile cards;
    for (const Card card : battle.piles.hand) {
        if (!refusalOf(PlayPage{card}, battle, rules) && std::ranges::count(cards, card) == 0) {
            cards.push_back(card);
        }
    }
    return cards;
}

int weakestSlot(const Battle& battle) {
    return std::ranges::min(livingSlots(battle), {},
                            [&](int slot) { return battle.foes[slot].actor.hp; });
}

/// The battle after a swap's first match: what falls in afterwards is hidden. The board is left as
/// it was, so this also gives the worth of the ice that would melt.
std::pair<ImaginedBattle, int> afterSwap(const Ruleset& rules, ImaginedBattle then,
                                         const Swap& swap) {
    const Clearing clearing = then.hero.board.firstClearing(swap.first, swap.second);
    const int melted = std::popcount(besides(clearing.cells) & then.hero.board.ice().cells());
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).reward(clearing, swap.target);
    return {std::move(then), meltWorth * melted};
}

ImaginedBattle afterPage(const Ruleset& rules, ImaginedBattle then, const PlayPage& play) {
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).carryOut(play);
    return then;
}

/// The best of some commands; of equals, the first.
struct Choice {
    Command command = EndRound{};
    int worth = std::numeric_limits<int>::min();

    void consider(const Command& other, int otherWorth) {
        if (otherWorth > worth) {
            *this = {other, otherWorth};
        }
    }
};

/// The best swap at the weakest enemy, by `worthAfter(ImaginedBattle)`; nothing if none can be
/// made.
template <class Appraise>
std::optional<Command> bestSwap(const Ruleset& rules, const ImaginedBattle& now,
                                Appraise worthAfter) {
    const auto swaps = possibleSwaps(now);
    Choice best;
    for (Swap swap : swaps) {
        swap.target = weakestSlot(now.battle);
        const auto [then, worthOfMelting] = afterSwap(rules, now, swap);
        best.consider(swap, worthAfter(then) + worthOfMelting);
    }
    return swaps.empty() ? std::nullopt : std::optional(best.command);
}

/// The first command of the best sequence of pages. Every page is looked at once; `budget` is
/// shared out among them for looking further, so 0 looks one step ahead.
Choice bestPlan(const Ruleset& rules, const ImaginedBattle& now, int budget) {
    Choice best{EndRound{}, worthOf(rules, now)};
    const auto slots = livingSlots(now.battle);
    if (slots.empty() || !now.hero.actor.isAlive()) {
        return best;
    }
    const Pile cards = playableCards(rules, now.battle);
    const int share = budget / std::max<int>(1, static_cast<int>(cards.size() * slots.size()));
    for (const Card card : cards) {
        for (const int slot : slots) {
            const ImaginedBattle then = afterPage(rules, now, {card, slot});
            best.consider(PlayPage{card, slot}, share > 1 ? bestPlan(rules, then, share - 1).worth
                                                          : worthOf(rules, then));
        }
    }
    return best;
}

} // namespace

Command randomTactic(const Ruleset& rules, const ImaginedBattle& now, RandomStream& stream) {
    const int target = stream.pick(livingSlots(now.battle));
    if (const auto swaps = possibleSwaps(now); !swaps.empty()) {
        const Swap swap = stream.pick(swaps);
        return Swap{swap.first, swap.second, target};
    }
    const Pile cards = playableCards(rules, now.battle);
    return cards.empty() ? Command(EndRound{}) : PlayPage{stream.pick(cards), target};
}

Command greedyTactic(const Ruleset& rules, const ImaginedBattle& now) {
    const auto swap = bestSwap(rules, now, [&](const ImaginedBattle& then) {
        return worthOf(rules, then) + usableInkWorth * then.battle.ink;
    });
    return swap ? *swap : bestPlan(rules, now, 0).command;
}

Command plannerTactic(const Ruleset& rules, const ImaginedBattle& now) {
    const auto swap = bestSwap(rules, now, [&](const ImaginedBattle& then) {
        return bestPlan(rules, then, planBudget).worth;
    });
    return swap ? *swap : bestPlan(rules, now, planBudget).command;
}

} // namespace frostline
