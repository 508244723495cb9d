#pragma once

#include "editor/play/battle/battle_items.h"

namespace frostline {

/// Sets the items in motion, once they show the event's outcome. Returns the animation to wait for,
/// if any, which the caller owns. `before` is the battle as it was shown before the event.
QAbstractAnimation* animateBattle(const Event& event, const BattleItems& items,
                                  const Ruleset& rules, const Battle& before, double pace);

} // namespace frostline
