#include "core/bots/moves.h"

namespace frostline {

int weakestSlot(const Battle& battle) {
    return std::ranges::min(battle.livingSlots(), {},
                            [&](int slot) { return battle.foes[slot].actor.hp; });
}

boost::container::small_vector<Swap, 32> possibleSwaps(const Position& position) {
    boost::container::small_vector<Swap, 32> swaps;
    if (maySwap(position)) {
        const int target = weakestSlot(position.battle);
        position.hero.board.legalSwaps().forEach([&](Point first, Point second) {
            swaps.push_back({first, second, target});
        });
    }
    return swaps;
}

boost::container::small_vector<PlayPage, 16> possiblePages(const Ruleset& rules,
                                                           const Position& position) {
    boost::container::small_vector<PlayPage, 16> plays;
    if (!mayAct(position)) {
        return plays;
    }
    const Battle& battle = position.battle;
    const auto slots = battle.livingSlots();
    for (const Card card : battle.piles.hand) {
        if (battle.canPayFor(rules.pages[card.page]) &&
            std::ranges::count(plays, card, &PlayPage::card) == 0) {
            for (const int slot : slots) {
                plays.push_back({card, slot});
            }
        }
    }
    return plays;
}

} // namespace frostline
