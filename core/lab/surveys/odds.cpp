#include "core/lab/surveys/odds.h"

#include "core/battle/line.h"
#include "core/battle/variables.h"

#include <map>
#include <numeric>
#include <set>

namespace frostline {
namespace {

using ByCount = std::array<double, maxRowLength + 1>;

/// The chance of each number of hits in so many draws.
ByCount hitChances(int draws, double chance) {
    ByCount hits{1};
    for (int draw = 1; draw <= draws; ++draw) {
        for (int count = draw; count > 0; --count) {
            hits[count] = hits[count] * (1 - chance) + hits[count - 1] * chance;
        }
        hits[0] *= 1 - chance;
    }
    return hits;
}

double atLeast(int count, const ByCount& hits) {
    return std::accumulate(hits.begin() + count, hits.end(), 0.0);
}

/// Adds the outcomes of `source`, each with more damage and its chance multiplied.
void addOutcomes(DamageDistribution& target, const DamageDistribution& source, int moreDamage,
                 double factor) {
    if (factor == 0 || source.empty()) {
        return;
    }
    DamageDistribution merged;
    merged.reserve(target.size() + source.size());
    auto old = target.cbegin();
    for (const DamageChance& outcome : source) {
        DamageChance added{outcome.damage + moreDamage, outcome.chance * factor};
        while (old != target.cend() && old->damage < added.damage) {
            merged.push_back(*old++);
        }
        if (old != target.cend() && old->damage == added.damage) {
            added.chance += old++->chance;
        }
        merged.push_back(added);
    }
    merged.insert(merged.end(), old, target.cend());
    target = std::move(merged);
}

/// Each total that an Intent can have, with how many of the rolls for `power` give it. A hit's
/// rounding turns only where the roll fills up the fraction of the running total.
std::map<int, std::int64_t> rollsByDamage(const EnemyRules& enemy, IntentId intent,
                                          const EnemyView& view) {
    std::set<std::int64_t> turns = {Decimal::one};
    std::int64_t total = 0;
    for (const Effect& effect : enemy.intents[intent].effects) {
        total += hitsFoes(effect) ? settledAmount(effect, enemyVariables(view)).value_or(0) : 0;
        turns.insert(Decimal::one - total * enemy.design->power.millionths % Decimal::one);
    }
    std::map<int, std::int64_t> rolls;
    std::int64_t first = 0;
    for (const std::int64_t turn : turns) {
        rolls[damageOf(enemy, {intent, static_cast<int>(first)}, view)] += turn - first;
        first = turn;
    }
    return rolls;
}

} // namespace

EnemyView openingView(const Ruleset& rules, const Enemy& enemy, int depth) {
    return {.attack = enemy.attack,
            .hp = enemy.hp,
            .maxHp = enemy.hp,
            .depth = depth,
            .wave = depth,
            .marker = startingMarker(rules.project.battle.lineLength),
            .seat = enemy.seat.position};
}

RowOdds::RowOdds(const Ruleset& rules, const EnemyRules& enemy, int round, const EnemyView& view)
    : count_(rowLength(enemy.design->intents->count, rules.project.battle.escalation, round)),
      isSorted_(enemy.design->intents->order != IntentOrder::Drawn),
      totalWeight_(enemy.pool.totalWeight() * Decimal::one) {
    std::map<int, std::int64_t> weightByDamage;
    for (const IntentRules& intent : enemy.intents) {
        const double chance = shareOf(intent.design->weight * Decimal::one);
        IntentOdds odds{IntentId(intents_.size()), 0, chance, 1 - hitChances(count_, chance)[0]};
        for (const auto& [damage, rolls] : rollsByDamage(enemy, odds.intent, view)) {
            odds.damage += damage * Decimal{rolls}.toDouble();
            if (intent.design->weight > 0) {
                weightByDamage[damage] += intent.design->weight * rolls;
            }
        }
        intents_.push_back(odds);
    }
    for (const auto& [damage, weight] : weightByDamage) {
        amounts_.push_back({damage, weight});
    }
    if (enemy.design->intents->order == IntentOrder::HeavyLast) {
        std::ranges::reverse(amounts_);
    }
}

double RowOdds::shareOf(std::int64_t weight) const {
    return static_cast<double>(weight) / static_cast<double>(totalWeight_);
}

// In a sorted row, the nth place from the back holds one of the hindmost amounts exactly when at
// least n draws gave one of them.
std::vector<double> RowOdds::meanDamage() const {
    ByCount byPlace{};
    ByCount hitsBefore{1};
    std::int64_t weightSoFar = 0;
    for (const Amount& amount : amounts_) {
        weightSoFar += amount.weight;
        const ByCount hits = hitChances(count_, shareOf(weightSoFar));
        for (int place = 1; place <= count_; ++place) {
            const double chance = isSorted_ ? atLeast(place, hits) - atLeast(place, hitsBefore)
                                            : shareOf(amount.weight);
            byPlace[place] += chance * amount.damage;
        }
        hitsBefore = hits;
    }
    std::vector<double> means(count_ + 1);
    std::partial_sum(byPlace.begin(), byPlace.begin() + count_ + 1, means.rbegin());
    return means;
}

std::vector<DamageDistribution> RowOdds::distributions() const {
    std::vector<DamageDistribution> totals = isSorted_ ? totalsAsSorted() : totalsAsDrawn();
    std::ranges::reverse(totals);
    return totals;
}

std::vector<DamageDistribution> RowOdds::totalsAsDrawn() const {
    std::vector<DamageDistribution> totals(count_ + 1);
    totals[0] = {{0, 1}};
    for (int left = 1; left <= count_; ++left) {
        for (const Amount& amount : amounts_) {
            addOutcomes(totals[left], totals[left - 1], amount.damage, shareOf(amount.weight));
        }
    }
    return totals;
}

// Fills the row from the back, one amount at a time. `partRows[n]` has the totals of the rows in
// which exactly n draws gave one of the amounts so far.
std::vector<DamageDistribution> RowOdds::totalsAsSorted() const {
    std::vector<DamageDistribution> totals(count_ + 1);
    totals[0] = {{0, 1}};
    std::vector<DamageDistribution> partRows = totals;
    std::int64_t weightToCome = totalWeight_;
    for (const Amount& amount : amounts_) {
        const double chance =
            static_cast<double>(amount.weight) / static_cast<double>(weightToCome);
        std::vector<DamageDistribution> longer(count_ + 1);
        for (int filled = 0; filled < count_; ++filled) {
            const ByCount hits = hitChances(count_ - filled, chance);
            addOutcomes(longer[filled], partRows[filled], 0, hits[0]);
            for (int more = 1; filled + more <= count_; ++more) {
                const int damage = more * amount.damage;
                addOutcomes(longer[filled + more], partRows[filled], damage, hits[more]);
                addOutcomes(totals[filled + more], partRows[filled], damage, atLeast(more, hits));
            }
        }
        partRows = std::move(longer);
        weightToCome -= amount.weight;
    }
    return totals;
}

// Totals lie on the steps between the least and the greatest, and are no more than the ways to
// choose a row's amounts.
std::int64_t RowOdds::size() const {
    int step = 0;
    for (const Amount& amount : amounts_) {
        step = std::gcd(step, amount.damage - amounts_.front().damage);
    }
    const std::int64_t spread = std::abs(amounts_.back().damage - amounts_.front().damage);
    const std::int64_t steps = count_ * spread / std::max(step, 1) + 1;
    std::int64_t choices = 1;
    for (int drawn = 1; drawn <= count_ && choices < steps; ++drawn) {
        choices = choices * (std::ssize(amounts_) + drawn - 1) / drawn;
    }
    return std::ssize(amounts_) * std::min(steps, choices);
}

} // namespace frostline
