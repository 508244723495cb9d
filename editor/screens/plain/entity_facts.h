#pragma once

#include "core/rules/ruleset.h"
#include "editor/screens/common/fact_sheet.h"

namespace frostline {

// Each is empty for an id that the project lacks.

/// What an item does, and where it comes from with its real chances by depth.
Facts itemFacts(const Ruleset& rules, const std::string& id);
/// What a status does, what it makes of a hit, and which effects name it.
Facts statusFacts(const Ruleset& rules, const std::string& id);
Facts objectFacts(const Ruleset& rules, const std::string& id);
/// A named table's real chances at the depth, and who draws from it.
Facts tableFacts(const Ruleset& rules, const std::string& id, int depth);
/// An encounter's members, and where it is met.
Facts encounterFacts(const Ruleset& rules, const std::string& id);
/// What the starting kit has of each thing that an unlock adds, without it and with it.
Facts unlockFacts(const Ruleset& rules, const std::string& id);

} // namespace frostline
