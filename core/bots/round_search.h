#pragma once

#include "core/bots/appraiser.h"

#include <deque>

namespace frostline {

/// A swap, with all that is sure of it.
struct SwapOption {
    Swap swap;
    Clearing clearing;
    int melted = 0;
    CellMask wornHazards = 0;
};

/// Of swaps that give the same, only the one that melts most is kept.
boost::container::small_vector<SwapOption, 16> differentSwaps(const Appraiser& appraiser,
                                                              const Position& now);
Position afterSwap(Appraiser& appraiser, const Position& now, const SwapOption& option);

/// A way to play part of a round.
struct RoundPlan {
    Command first;
    Position position;
    Appraisal appraisal;
};

/// A beam search of the rest of a round: a swap if there is one to make, and then at each step one
/// more page after each of the most promising plans.
class RoundSearch {
public:
    struct Effort {
        std::size_t width = 0;
        /// It stops at about so many, whatever the deck.
        std::size_t positions = 0;
    };

    RoundSearch(Appraiser& appraiser, const Position& now, Effort effort);

    /// The best places at which to end the round, the best first; of equals, the shortest plan.
    std::vector<const RoundPlan*> best(std::size_t most) const;
    const RoundPlan& best() const;

private:
    std::vector<const RoundPlan*> plansFrom(std::size_t first) const;
    void appraiseLast();
    void extend(const RoundPlan& plan);

    Appraiser& appraiser_;
    /// A deque, so that a plan stays where it is.
    std::deque<RoundPlan> plans_;
};

} // namespace frostline
