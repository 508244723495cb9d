#pragma once

#include "core/combat/events.h"

#include <QString>

namespace frostline {

/// What the player calls an item: its name once it is identified, and until then its appearance.
QString itemName(const Ruleset& rules, const SeenItem& item);

/// The name of the enemy or status that killed the player, or of hunger; otherwise empty.
QString killerName(const Ruleset& rules, const Killer& killer);

} // namespace frostline
