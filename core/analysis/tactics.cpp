#include "core/analysis/tactics.h"

#include "core/battle/battle_scene.h"
#include "core/battle/forecast.h"

namespace frostline {
namespace {

// What a bot thinks things are worth. The player's HP lasts the whole run and an enemy's does
// not, so it counts for more.
constexpr int ownHpWorth = 20;
constexpr int foeHpWorth = 10;
constexpr int killWorth = 40;
constexpr int spareInkWorth = 3;
constexpr int swapInkWorth = 15;
constexpr int meltWorth = 45;
constexpr int cardWorth = 2;
constexpr int swapWorth = 30;
constexpr int decisiveWorth = 10'000'000;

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

/// How well off the player would be after ending the round from here.
int worthOf(const Ruleset& rules, const ImaginedBattle& then) {
    const Battle& battle = then.battle;
    const int hp = then.hero.actor.hp - forecastHpLoss(rules, then.hero, battle);
    int worth = hp > 0 ? ownHpWorth * hp : -decisiveWorth;
    for (const Foe& foe : battle.foes) {
        worth -= foe.actor.isAlive() ? killWorth + foeHpWorth * foe.actor.hp : 0;
    }
    worth += spareInkWorth * battle.ink + swapWorth * battle.swapsLeft;
    worth += cardWorth * static_cast<int>(battle.piles.hand.size());
    return worth - meltWorth * then.hero.board.ice().cellCount();
}

/// Counts only the swap's first match: what falls in afterwards is hidden.
int worthOfSwap(const Ruleset& rules, ImaginedBattle then, const Swap& swap) {
    const Clearing clearing = then.hero.board.firstClearing(swap.first, swap.second);
    const int melted = std::popcount(besides(clearing.cells) & then.hero.board.ice().cells());
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).reward(clearing, swap.target);
    return worthOf(rules, then) + swapInkWorth * then.battle.ink + meltWorth * melted;
}

int worthOfPage(const Ruleset& rules, ImaginedBattle then, const PlayPage& play) {
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).carryOut(play);
    return worthOf(rules, then);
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
    Command best = EndRound{};
    int bestWorth = std::numeric_limits<int>::min();
    const auto consider = [&](const Command& command, int worth) {
        if (worth > bestWorth) {
            best = command;
            bestWorth = worth;
        }
    };

    const auto swaps = possibleSwaps(now);
    for (Swap swap : swaps) {
        swap.target = weakestSlot(now.battle);
        consider(swap, worthOfSwap(rules, now, swap));
    }
    if (!swaps.empty()) {
        return best;
    }
    consider(EndRound{}, worthOf(rules, now));
    for (const Card card : playableCards(rules, now.battle)) {
        for (const int slot : livingSlots(now.battle)) {
            consider(PlayPage{card, slot}, worthOfPage(rules, now, {card, slot}));
        }
    }
    return best;
}

} // namespace frostline
