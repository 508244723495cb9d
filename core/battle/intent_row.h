#pragma once

#include "core/rules/ruleset.h"

#include <boost/container/static_vector.hpp>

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

/// Front first.
using IntentRow = boost::container::static_vector<IntentId, maxRowLength>;

/// The base count plus escalation, which changes nothing else.
int rowLength(int baseCount, const Escalation& escalation, int round);

/// Independent draws from the pool, with replacement, then the enemy's ordering rule.
IntentRow drawRow(const EnemyRules& enemy, int length, const EnemyView& view, RandomStream& stream);

struct SettledEffect {
    const Effect* effect = nullptr;
    int amount = 0;
};

/// What the omen shows of an Intent: the effects whose conditions held at the draw.
std::vector<SettledEffect> settledEffects(const IntentRules& intent, const EnemyView& view);

/// The sum of the Intent's own `damage` amounts against the player, before defence and block.
int damageOf(const IntentRules& intent, const EnemyView& view);

} // namespace frostline
