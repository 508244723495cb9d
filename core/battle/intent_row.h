#pragma once

#include "core/rules/ruleset.h"

#include <boost/container/static_vector.hpp>

#include <functional>

namespace frostline {

/// All that an enemy knows when it draws its row. Of the player's state that is the marker alone,
/// and the functions that decide are handed nothing else. A row keeps the view it was drawn with,
/// which is what settles its amounts and conditions.
struct EnemyView {
    int attack = 0;
    int hp = 0;
    int maxHp = 0;
    int depth = 0;
    int wave = 0;
    int marker = 0;
    int seat = 0;
};

struct DrawnIntent {
    IntentId id;
    /// From 0 to `Decimal::one` - 1: the higher, the sooner its enemy's `power` rounds up.
    int powerRoll = 0;

    friend bool operator==(DrawnIntent, DrawnIntent) = default;
};

/// Front first.
using IntentRow = boost::container::static_vector<DrawnIntent, maxRowLength>;

/// Applies an enemy's `power` to the hits of one Intent, in turn. It is their running total that is
/// rounded, so each hit's mean is exact and the Intent's sum is never more than 1 out.
class PowerScale {
public:
    PowerScale(const Enemy& enemy, int roll) : power_(enemy.power), carried_(roll) {}

    int operator()(const Effect& effect, int amount) {
        if (power_ == Decimal::whole(1) || !hitsFoes(effect)) {
            return amount;
        }
        const std::int64_t exact = carried_ + amount * power_.millionths;
        carried_ = exact % Decimal::one;
        return static_cast<int>(std::min<std::int64_t>(exact / Decimal::one, maxAmount));
    }

private:
    Decimal power_;
    std::int64_t carried_;
};

/// The base count plus escalation, which changes nothing else.
int rowLength(int baseCount, const Escalation& escalation, int round);

/// Independent draws from the pool, with replacement, then the enemy's ordering rule. Only an
/// enemy whose `power` is not 1 asks for the `powerStream`.
IntentRow drawRow(const EnemyRules& enemy, int length, const EnemyView& view, RandomStream& stream,
                  const std::function<RandomStream()>& powerStream);

struct SettledEffect {
    const Effect* effect = nullptr;
    int amount = 0;
};

/// What the omen shows of an Intent: the effects whose conditions held at the draw.
std::vector<SettledEffect> settledEffects(const EnemyRules& enemy, DrawnIntent intent,
                                          const EnemyView& view);

/// The sum of the Intent's own `damage` amounts against the player, with `power` and before
/// defence and block.
int damageOf(const EnemyRules& enemy, DrawnIntent intent, const EnemyView& view);

} // namespace frostline
