#include "core/battle/intent_row.h"

#include "core/battle/variables.h"

namespace frostline {

int rowLength(int baseCount, const Escalation& escalation, int round) {
    return std::min(baseCount + escalation.add * ((round - 1) / escalation.every), escalation.max);
}

IntentRow drawRow(const EnemyRules& enemy, int length, const EnemyView& view, RandomStream& stream,
                  const std::function<RandomStream()>& powerStream) {
    IntentRow row;
    for (int drawn = 0; drawn < length; ++drawn) {
        row.push_back({enemy.pool.draw(stream)});
    }
    if (enemy.design->power != Decimal::whole(1)) {
        RandomStream rolls = powerStream();
        for (DrawnIntent& intent : row) {
            intent.powerRoll = static_cast<int>(rolls.below(Decimal::one));
        }
    }
    if (const IntentOrder order = enemy.design->intents->order; order != IntentOrder::Drawn) {
        std::ranges::stable_sort(row, {}, [&](DrawnIntent intent) {
            const int damage = damageOf(enemy, intent, view);
            return order == IntentOrder::HeavyFirst ? -damage : damage;
        });
    }
    return row;
}

std::vector<SettledEffect> settledEffects(const EnemyRules& enemy, DrawnIntent intent,
                                          const EnemyView& view) {
    const Variables variables = enemyVariables(view);
    PowerScale scaled(*enemy.design, intent.powerRoll);
    std::vector<SettledEffect> settled;
    for (const Effect& effect : enemy.intents[intent.id].effects) {
        if (const std::optional<int> amount = settledAmount(effect, variables)) {
            settled.push_back({&effect, scaled(effect, *amount)});
        }
    }
    return settled;
}

int damageOf(const EnemyRules& enemy, DrawnIntent intent, const EnemyView& view) {
    const Variables variables = enemyVariables(view);
    PowerScale scaled(*enemy.design, intent.powerRoll);
    int damage = 0;
    for (const Effect& effect : enemy.intents[intent.id].effects) {
        damage +=
            hitsFoes(effect) ? scaled(effect, settledAmount(effect, variables).value_or(0)) : 0;
    }
    return damage;
}

} // namespace frostline
