#include "core/battle/intent_row.h"

#include "core/battle/variables.h"

namespace frostline {

int rowLength(int baseCount, const Escalation& escalation, int round) {
    return std::min(baseCount + escalation.add * ((round - 1) / escalation.every), escalation.max);
}

IntentRow drawRow(const EnemyRules& enemy, int length, const EnemyView& view,
                  RandomStream& stream) {
    IntentRow row;
    for (int drawn = 0; drawn < length; ++drawn) {
        row.push_back(enemy.pool.draw(stream));
    }
    if (const IntentOrder order = enemy.design->intents->order; order != IntentOrder::Drawn) {
        std::ranges::stable_sort(row, {}, [&](IntentId intent) {
            const int damage = damageOf(enemy.intents[intent], view);
            return order == IntentOrder::HeavyFirst ? -damage : damage;
        });
    }
    return row;
}

std::vector<SettledEffect> settledEffects(const IntentRules& intent, const EnemyView& view) {
    const Variables variables = enemyVariables(view);
    std::vector<SettledEffect> settled;
    for (const Effect& effect : intent.effects) {
        if (const std::optional<int> amount = settledAmount(effect, variables)) {
            settled.push_back({&effect, *amount});
        }
    }
    return settled;
}

int damageOf(const IntentRules& intent, const EnemyView& view) {
    const Variables variables = enemyVariables(view);
    int damage = 0;
    for (const Effect& effect : intent.effects) {
        if (effect.action == Action::Damage && targetOf(effect) != Target::Self) {
            damage += settledAmount(effect, variables).value_or(0);
        }
    }
    return damage;
}

} // namespace frostline
