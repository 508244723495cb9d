#include "core/bots/moves.h"

namespace frostline {

boost::container::static_vector<int, maxFoes> livingSlots(const Battle& battle) {
    boost::container::static_vector<int, maxFoes> slots;
    for (int slot = 0; slot < std::ssize(battle.foes); ++slot) {
        if (battle.foes[slot].actor.isAlive()) {
            slots.push_back(slot);
        }
    }
    return slots;
}

int weakestSlot(const Battle& battle) {
    return std::ranges::min(livingSlots(battle), {},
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
    const auto slots = livingSlots(battle);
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
