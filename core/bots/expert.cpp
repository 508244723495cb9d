#include "core/bots/expert.h"

#include "core/battle/forecast.h"
#include "core/bots/moves.h"
#include "core/bots/round_search.h"
#include "core/bots/tactics.h"

namespace frostline {
namespace {

// The positions that each part of a decision may appraise. It finishes the sample that it is on.
constexpr int budgetToSiftSwaps = 40;
constexpr int budgetToChooseSwap = 500;
constexpr int budgetToChoosePlan = 250;

constexpr std::size_t swapsSearched = 6;
constexpr std::size_t plansFollowed = 4;

template <class Option>
struct Sampled {
    Option option;
    Worth sum = 0;
};

/// Sorts the options, the best first, by `worthIn(option, chance)` summed over samples. In each
/// sample all get the same draws, so that luck cancels out.
template <class Option, class Appraise>
void rankBySampling(Appraiser& appraiser, std::vector<Sampled<Option>>& options, int budget,
                    Appraise worthIn) {
    for (Sampled<Option>& sampled : options) {
        sampled.sum = 0;
    }
    for (const int limit = appraiser.positionsSeen() + budget; appraiser.positionsSeen() < limit;) {
        const RandomStream chance({appraiser.chance()()}, Purpose::Bot);
        for (Sampled<Option>& sampled : options) {
            sampled.sum += worthIn(sampled.option, chance);
        }
    }
    std::ranges::stable_sort(options, std::greater<>(), &Sampled<Option>::sum);
}

Position sampleOf(Position position, RandomStream chance) {
    sampleHiddenState(position.hero, position.battle, chance);
    return position;
}

Swap bestSwap(Appraiser& appraiser, const Position& now) {
    const auto afterCascade = [&](const Swap& swap, const RandomStream& chance) {
        Position position = sampleOf(now, chance);
        appraiser.play(position, swap);
        return position;
    };
    std::vector<Sampled<Swap>> swaps;
    for (const Swap& swap : possibleSwaps(now)) {
        swaps.push_back({swap});
    }
    rankBySampling(appraiser, swaps, budgetToSiftSwaps,
                   [&](const Swap& swap, const RandomStream& chance) {
                       return appraiser.appraise(afterCascade(swap, chance)).total();
                   });
    swaps.resize(std::min(swaps.size(), swapsSearched));
    rankBySampling(
        appraiser, swaps, budgetToChooseSwap, [&](const Swap& swap, const RandomStream& chance) {
            return RoundSearch(appraiser, afterCascade(swap, chance), {.width = 3, .positions = 50})
                .best()
                .appraisal.ending;
        });
    return swaps.front().option;
}

/// After ending the round there, and playing the next as `greedy` would.
Worth worthARoundLater(Appraiser& appraiser, Position position) {
    if (position.battle.outcome == Outcome::Unfinished) {
        appraiser.play(position, EndRound{});
    }
    for (;;) {
        const Command next = greedyTactic(appraiser, position);
        if (const auto* swap = std::get_if<Swap>(&next)) {
            appraiser.play(position, *swap);
        } else if (const auto* page = std::get_if<PlayPage>(&next)) {
            appraiser.play(position, *page);
        } else {
            return appraiser.appraise(std::move(position)).ending;
        }
    }
}

Command bestPageOrEnd(Appraiser& appraiser, const Position& now) {
    const RoundSearch search(appraiser, now, {.width = 8, .positions = 120});
    std::vector<Sampled<const RoundPlan*>> plans;
    bool isOpen = false;
    for (const RoundPlan* plan : search.best(plansFollowed)) {
        if (plans.empty() || plans.front().option->appraisal.ending - plan->appraisal.ending <
                                 appraiser.threat() / 3) {
            plans.push_back({plan});
            isOpen = isOpen || plan->first != plans.front().option->first;
        }
    }
    if (isOpen) {
        rankBySampling(appraiser, plans, budgetToChoosePlan,
                       [&](const RoundPlan* plan, const RandomStream& chance) {
                           // So few samples are noisy: what is sure counts as much, and one death
                           // only so far.
                           const Worth sure = plan->appraisal.ending;
                           const Worth later =
                               worthARoundLater(appraiser, sampleOf(plan->position, chance));
                           return sure + std::max(later, sure - 3 * appraiser.threat());
                       });
    }
    return plans.front().option->first;
}

} // namespace

Command expertTactic(Appraiser& appraiser, const Position& now) {
    return maySwap(now) ? bestSwap(appraiser, now) : bestPageOrEnd(appraiser, now);
}

} // namespace frostline
