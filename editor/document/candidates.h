#pragma once

#include "core/content/node.h"

namespace frostline {

/// The entities that the reference, or the keys of the table, at `place` can name without fault:
/// only weapons for the player's weapon, only vaults for a zone's vaults.
std::vector<Path> candidatesFor(const Project& project, const Path& place);

} // namespace frostline
