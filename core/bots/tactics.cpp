#include "core/bots/tactics.h"

#include "core/battle/battle_scene.h"
#include "core/bots/appraisal.h"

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
        if (mayAct(battle) && battle.canPayFor(rules.pages[card.page]) &&
            std::ranges::count(cards, card) == 0) {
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
/// it was.
ImaginedBattle afterClearing(const Ruleset& rules, const ImaginedBattle& now,
                             const Clearing& clearing, int target) {
    ImaginedBattle then = now;
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).reward(clearing, target);
    return then;
}

ImaginedBattle afterPage(const Ruleset& rules, const ImaginedBattle& now, const PlayPage& play) {
    ImaginedBattle then = now;
    EventLog log = EventLog::silent();
    BattleScene(rules, then.hero, then.battle, log).carryOut(play);
    return then;
}

/// The best of some commands; of equals, the first.
template <class Kind>
struct Choice {
    std::optional<Kind> command;
    int worth = std::numeric_limits<int>::min();

    void consider(const Kind& other, int otherWorth) {
        if (otherWorth > worth) {
            *this = {other, otherWorth};
        }
    }
};

/// The best swap at the weakest enemy, by `worthAfter(ImaginedBattle&&)` and the ice that it melts;
/// nothing if none can be made. Swaps that clear as many of each gem give the same, so only the
/// first of them is tried.
template <class Appraise>
std::optional<Swap> bestSwap(const Ruleset& rules, const ImaginedBattle& now, Appraise worthAfter) {
    struct Tried {
        decltype(Clearing::tiles) tiles;
        int worth = 0;
    };
    List<Tried, 16> tried;
    Choice<Swap> best;
    const Board& board = now.hero.board;
    const int target = weakestSlot(now.battle);
    for (const Swap& swap : possibleSwaps(now)) {
        const Clearing clearing = board.firstClearing(swap.first, swap.second);
        auto alike = std::ranges::find(tried, clearing.tiles, &Tried::tiles);
        if (alike == tried.end()) {
            const int worth = worthAfter(afterClearing(rules, now, clearing, target));
            alike = tried.insert(alike, {clearing.tiles, worth});
        }
        const int melted = std::popcount(neighbours(clearing.cells) & board.ice().cells());
        best.consider({swap.first, swap.second, target}, alike->worth + meltWorth * melted);
    }
    return best.command;
}

int worthOfBestPlan(const Ruleset& rules, ImaginedBattle&& now, int budget);

/// The first page of the best sequence of pages. Every page is looked at once; `budget` is shared
/// out among them for looking further, so 0 looks one step ahead.
Choice<PlayPage> bestPage(const Ruleset& rules, const ImaginedBattle& now, int budget) {
    Choice<PlayPage> best;
    const auto slots = livingSlots(now.battle);
    if (slots.empty() || !now.hero.actor.isAlive()) {
        return best;
    }
    const Pile cards = playableCards(rules, now.battle);
    const int share = budget / std::max<int>(1, static_cast<int>(cards.size() * slots.size()));
    for (const Card card : cards) {
        const bool targetMatters =
            slots.size() > 1 && !card.blanked && dependsOnFoe(rules.pages[card.page].effects);
        for (const int slot : std::span(slots.data(), targetMatters ? slots.size() : 1)) {
            const PlayPage play{card, slot};
            best.consider(play, share > 1
                                    ? worthOfBestPlan(rules, afterPage(rules, now, play), share - 1)
                                    : worthOf(rules, afterPage(rules, now, play)));
        }
    }
    return best;
}

int worthOfBestPlan(const Ruleset& rules, ImaginedBattle&& now, int budget) {
    const int byPlayingOn = bestPage(rules, now, budget).worth;
    return std::max(byPlayingOn, worthOf(rules, std::move(now)));
}

Command pageOrEnd(const Ruleset& rules, const ImaginedBattle& now, int budget) {
    const Choice<PlayPage> page = bestPage(rules, now, budget);
    const bool helps = page.command && page.worth > worthOf(rules, ImaginedBattle(now));
    return helps ? Command(*page.command) : EndRound{};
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
    const auto swap = bestSwap(rules, now, [&](ImaginedBattle&& then) {
        const int worthOfInk = usableInkWorth * then.battle.ink;
        return worthOfInk + worthOf(rules, std::move(then));
    });
    return swap ? *swap : pageOrEnd(rules, now, 0);
}

Command plannerTactic(const Ruleset& rules, const ImaginedBattle& now) {
    const auto swap = bestSwap(rules, now, [&](ImaginedBattle&& then) {
        return worthOfBestPlan(rules, std::move(then), planBudget);
    });
    return swap ? *swap : pageOrEnd(rules, now, planBudget);
}

} // namespace frostline
