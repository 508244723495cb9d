#pragma once

#include "core/battle/intent_row.h"

namespace frostline {

/// What an unhurt enemy with no statuses knows, at the starting marker, its starting seat and the
/// depth's first wave.
EnemyView openingView(const Ruleset& rules, const Enemy& enemy, int depth);

struct IntentOdds {
    IntentId intent;
    /// The mean, which is whole unless the enemy's `power` rounds it by chance.
    double damage = 0;
    double perDraw = 0;
    /// Of being in the row at least once.
    double inRow = 0;
};

struct DamageChance {
    int damage = 0;
    double chance = 0;
};
/// Every total that can occur, rising.
using DamageDistribution = std::vector<DamageChance>;

/// The odds of an enemy's row, computed and not sampled. Damage is `damageOf`, summed over the
/// Intents that are left once crossings have struck from the front.
class RowOdds {
public:
    /// The enemy has Intents, and neither it nor the battle's constants have an error.
    RowOdds(const Ruleset& rules, const EnemyRules& enemy, int round, const EnemyView& view);

    /// The length of the row.
    int count() const { return count_; }
    /// The whole pool, in id order.
    const std::vector<IntentOdds>& intents() const { return intents_; }

    /// By crossings, from 0 to `count`. Quick for any pool.
    std::vector<double> meanDamage() const;
    /// Likewise by crossings. Its time and memory grow with `size`, which the caller must limit.
    std::vector<DamageDistribution> distributions() const;
    /// The number of different amounts in the pool, times the most totals that a row of them has.
    std::int64_t size() const;

private:
    struct Amount {
        int damage = 0;
        std::int64_t weight = 0;
    };

    // Both by the number of Intents left.
    std::vector<DamageDistribution> totalsAsDrawn() const;
    std::vector<DamageDistribution> totalsAsSorted() const;
    double shareOf(std::int64_t weight) const;

    int count_ = 0;
    bool isSorted_ = false;
    std::int64_t totalWeight_ = 0;
    std::vector<IntentOdds> intents_;
    /// Those that can come up, each once, from the back of a sorted row to its front.
    std::vector<Amount> amounts_;
};

} // namespace frostline
