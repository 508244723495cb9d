#pragma once

#include "core/bots/player_view.h"
#include "core/effects/action.h"

#include <map>
#include <tuple>

namespace frostline {

/// How much a bot wants something, in thousandths of one of its own HP.
using Worth = std::int64_t;
inline constexpr Worth hpWorth = 1000;

/// What a trial has shown is trusted for so many floors, since enemies change and effects may read
/// the depth.
inline constexpr int floorsBetweenTrials = 3;

/// A mean in which the latest few values count most.
class RecentMean {
public:
    void add(std::int64_t value) {
        count_ = std::min(count_ + 1, 8);
        mean_ += (value - mean_) / count_;
    }
    std::int64_t valueOr(std::int64_t guess) const { return count_ > 0 ? mean_ : guess; }

private:
    std::int64_t mean_ = 0;
    int count_ = 0;
};

/// What something does for the player that lasts beyond a battle.
struct Benefit {
    int hp = 0;
    int food = 0;
    int thawedCells = 0;
    int identifiedItems = 0;
    int revealedPercent = 0;
    /// Of the pages, items, counters and choices that it brings or takes.
    Worth belongings = 0;
};

/// All that a bot has learnt in one run, by playing and by trying things on copies. It holds
/// nothing of what the run has not met. No two runs share any, so that seeds stay independent.
struct Experience {
    /// What a turn of a status does for the player, on one side.
    struct StatusNote {
        StatusId status;
        bool isOnFoe = false;
        Worth inRounds = 0;
        int rounds = 0;
        int lastWave = 0;
        /// Of a turn in the dungeon.
        Worth afterBattle = 0;
    };

    /// For an item that is known.
    struct ItemNote {
        ItemId item;
        /// A trial holds until this depth, or until there are more `opponentKinds` than it had.
        int nextTrialDepth = 0;
        int opponentKinds = 0;
        /// What it does in the dungeon, for a player who needs everything.
        Benefit atBest;
        /// What it does in battle, for a player who needs nothing.
        Worth inBattle = 0;
        /// What a status that it gives for long will save against vermin.
        Worth inLaterBumps = 0;
    };

    ItemNote& noteOn(ItemId item) {
        const auto found = std::ranges::find(items, item, &ItemNote::item);
        return found != items.end() ? *found : items.emplace_back(ItemNote{item});
    }
    /// Of `foes` and `vermin`, how many it has met.
    int opponentKinds() const { return (foes.empty() ? 0 : 1) + (vermin ? 1 : 0); }
    bool isDueForTrial(const ItemNote& note, int depth) const {
        return depth >= note.nextTrialDepth || note.opponentKinds < opponentKinds();
    }

    /// Of a round: what the enemies would take if left alone, and the HP that they lose, both in
    /// thousandths.
    RecentMean threat;
    RecentMean pace;
    /// The round that these last took in, and the HP that the enemies had as it began.
    int wave = 0;
    int round = 0;
    int foesHp = 0;

    /// About what a good round spends, which sets the price of ink.
    int inkPerRound = 8;

    /// Whom trials are against: the enemies of the latest battle, and the latest vermin.
    boost::container::static_vector<EnemyId, maxFoes> foes;
    std::optional<EnemyId> vermin;

    std::vector<StatusNote> statuses;
    std::vector<ItemNote> items;
    /// By HazardId: what one costs the player by going off. They hold for one wave.
    std::vector<std::optional<Worth>> hazards;
    int hazardsWave = 0;
    /// By CounterId: what a unit buys. They hold until that depth.
    std::vector<Worth> counters;
    int nextCounterTrialDepth = 0;
    /// What effects that wait for a battle's end have brought in this wave, by their action, entry
    /// and amount.
    std::map<std::tuple<Action, std::size_t, int>, Worth> deferred;
    /// Trials do not nest: while belongings are being tried, more of them count for nothing.
    bool isTryingBelongings = false;

    /// The food that the pack would give, and the dungeon actions that a floor takes.
    std::int64_t packedFood = 0;
    int actionsPerFloor = 1;
};

} // namespace frostline
