#pragma once

#include "core/rules/ruleset.h"
#include "editor/screens/common/fact_sheet.h"

namespace frostline {

/// The player as a run starts: stats with the equipment on, and all traits in plain words.
Facts playerFacts(const Ruleset& rules);
/// How long a full stomach lasts.
Facts hungerFacts(const Ruleset& rules);
/// Each tier's share of the loot and of the monsters, by depth.
Facts rarityFacts(const Ruleset& rules);
/// How much the project holds.
Facts projectFacts(const Ruleset& rules);

/// Where each constant and counter is used.
Facts numberFacts(const Ruleset& rules);
/// Each goal in words.
Facts goalFacts(const Ruleset& rules);

} // namespace frostline
