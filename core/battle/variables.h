#pragma once

#include "core/battle/battle.h"

namespace frostline {

// The values of the effect grammar's variables. Scenes, bots and previews all get them here.

Variables enemyVariables(const EnemyView& view);
/// In battle, facing the enemy in this slot.
Variables playerVariables(const Actor& player, const Battle& battle, int slot, int icedCells);
/// Outside battle. `toFoe` is zero without a foe.
Variables dungeonVariables(const Actor& owner, int depth, int wave, Point toFoe, int icedCells);

} // namespace frostline
