#pragma once

#include "core/base/point.h"
#include "widgets/qt_fwd.h"

namespace frostline {

enum class DungeonKey {
    Wait,
    Stairs,
    Confirm,
    Explore,
    Fight,
    Look,
    NextMonster,
    Throw,
    Use,
    Cancel
};

/// The arrows, the keypad with or without Num Lock, and the vi keys.
std::optional<Direction> directionOf(const QKeyEvent& key);
std::optional<DungeonKey> dungeonKeyOf(const QKeyEvent& key);

} // namespace frostline
