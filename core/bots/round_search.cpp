#include "core/bots/round_search.h"

#include "core/base/bits.h"
#include "core/bots/moves.h"

namespace frostline {
namespace {

/// Two orders of the same pages often come to the same.
bool seemAlike(const RoundPlan* a, const RoundPlan* b) {
    return a->appraisal.ending == b->appraisal.ending &&
           a->appraisal.promise == b->appraisal.promise &&
           a->position.battle.marker == b->position.battle.marker;
}

/// Whether anything but the tiles tells the two apart, which in most designs nothing does.
bool differBeyondTiles(const Ruleset& rules, const SwapOption& first, const SwapOption& second) {
    const auto readsLongest = [](const GemRules& gem) {
        return std::ranges::any_of(
            gem.effects, [](const Effect& effect) { return reads(effect, Variable::Longest); });
    };
    return first.wornHazards != second.wornHazards ||
           (first.melted != second.melted && rules.uses(Trigger::IceMelted)) ||
           (first.clearing.longest != second.clearing.longest &&
            std::ranges::any_of(rules.gems, readsLongest));
}

/// Keeps the `most` best, in order.
template <class Rank>
void keepBest(std::vector<const RoundPlan*>& plans, std::size_t most, Rank rank) {
    std::ranges::stable_sort(plans, std::greater<>(), [&](const RoundPlan* plan) {
        return std::invoke(rank, plan->appraisal);
    });
    plans.erase(std::unique(plans.begin(), plans.end(), seemAlike), plans.end());
    plans.resize(std::min(plans.size(), most));
}

} // namespace

boost::container::small_vector<SwapOption, 16> differentSwaps(const Appraiser& appraiser,
                                                              const Position& now) {
    boost::container::small_vector<SwapOption, 16> options;
    const Board& board = now.hero.board;
    const CellMask ice = appraiser.iceWorth() > 0 ? board.ice().cells() : 0;
    for (const Swap& swap : possibleSwaps(now)) {
        SwapOption option{swap, board.firstClearing(swap.first, swap.second)};
        option.melted = countBits(neighbours(option.clearing.cells) & ice);
        option.clearing.uncovered.melts = option.melted;
        if (!board.hazards().empty()) {
            option.wornHazards =
                board.hazardsAfter(swap.first, swap.second).wornBy(option.clearing.cells);
        }
        const auto alike = std::ranges::find_if(options, [&](const SwapOption& other) {
            return other.clearing.tiles == option.clearing.tiles &&
                   !differBeyondTiles(appraiser.rules(), other, option);
        });
        if (alike == options.end()) {
            options.push_back(std::move(option));
        } else if (option.melted > alike->melted) {
            *alike = std::move(option);
        }
    }
    return options;
}

Position afterSwap(Appraiser& appraiser, const Position& now, const SwapOption& option) {
    Position position = now;
    if (option.wornHazards == 0) {
        appraiser.play(position, option.clearing, *option.swap.target);
    } else {
        Clearing clearing = option.clearing;
        position.hero.board.wearHazards(option.swap.first, option.swap.second, clearing);
        appraiser.play(position, clearing, *option.swap.target);
    }
    position.gainedInRun += appraiser.iceWorth() * option.melted;
    return position;
}

RoundSearch::RoundSearch(Appraiser& appraiser, const Position& now, Effort effort)
    : appraiser_(appraiser) {
    for (const SwapOption& option : differentSwaps(appraiser, now)) {
        plans_.push_back({option.swap, afterSwap(appraiser, now, option)});
        appraiseLast();
    }
    if (plans_.empty()) {
        plans_.push_back({EndRound{}, now});
        appraiseLast();
    }
    for (std::size_t done = 0; done < plans_.size() && plans_.size() < effort.positions;) {
        std::vector<const RoundPlan*> front = plansFrom(std::exchange(done, plans_.size()));
        keepBest(front, effort.width, &Appraisal::total);
        for (const RoundPlan* plan : front) {
            if (plans_.size() < effort.positions) {
                extend(*plan);
            }
        }
    }
}

std::vector<const RoundPlan*> RoundSearch::best(std::size_t most) const {
    std::vector<const RoundPlan*> plans = plansFrom(0);
    keepBest(plans, most, &Appraisal::ending);
    return plans;
}

const RoundPlan& RoundSearch::best() const {
    return *std::ranges::max_element(plans_, {},
                                     [](const RoundPlan& plan) { return plan.appraisal.ending; });
}

std::vector<const RoundPlan*> RoundSearch::plansFrom(std::size_t first) const {
    std::vector<const RoundPlan*> plans;
    for (std::size_t index = first; index < plans_.size(); ++index) {
        plans.push_back(&plans_[index]);
    }
    return plans;
}

void RoundSearch::appraiseLast() {
    RoundPlan& plan = plans_.back();
    plan.appraisal = appraiser_.appraise(plan.position);
    // A swap that is left will be made before the round ends, but on a board that is not yet known.
    const Worth swaps =
        maySwap(plan.position) ? appraiser_.swapWorth() * plan.position.battle.swapsLeft : 0;
    plan.appraisal = {plan.appraisal.ending + swaps, plan.appraisal.promise - swaps};
}

void RoundSearch::extend(const RoundPlan& plan) {
    for (const PlayPage& page : possiblePages(appraiser_.rules(), plan.position)) {
        RoundPlan& longer = plans_.emplace_back(plan);
        longer.first = std::holds_alternative<EndRound>(plan.first) ? page : plan.first;
        appraiser_.play(longer.position, page);
        appraiseLast();
    }
}

} // namespace frostline
