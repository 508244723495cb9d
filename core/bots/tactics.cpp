#include "core/bots/tactics.h"

#include "core/bots/best.h"
#include "core/bots/moves.h"
#include "core/bots/round_search.h"

namespace frostline {

Command randomTactic(const Ruleset& rules, const Position& now, RandomStream& chance) {
    if (const auto swaps = possibleSwaps(now); !swaps.empty()) {
        const Swap swap = chance.pick(swaps);
        return Swap{swap.first, swap.second, chance.pick(now.battle.livingSlots())};
    }
    const auto pages = possiblePages(rules, now);
    return pages.empty() ? Command(EndRound{}) : chance.pick(pages);
}

Command greedyTactic(Appraiser& appraiser, const Position& now) {
    if (maySwap(now)) {
        Best<Swap> best;
        for (const SwapOption& option : differentSwaps(appraiser, now)) {
            best.consider(option.swap,
                          appraiser.appraise(afterSwap(appraiser, now, option)).total());
        }
        return *best.move;
    }
    const auto pages = possiblePages(appraiser.rules(), now);
    if (pages.empty()) {
        return EndRound{};
    }
    const Appraisal before = appraiser.appraise(now);
    Best<PlayPage> best;
    for (const PlayPage& page : pages) {
        if (const Appraisal after = appraiser.after(now, page);
            after.ending > before.ending || after.total() > before.total()) {
            best.consider(page, after.total());
        }
    }
    return best.move ? Command(*best.move) : EndRound{};
}

Command plannerTactic(Appraiser& appraiser, const Position& now) {
    return RoundSearch(appraiser, now, {.width = 10, .positions = 160}).best().first;
}

} // namespace frostline
