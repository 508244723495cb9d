#pragma once

#include "core/content/node.h"

namespace frostline {

/// The entities that the reference, or the keys of the table, at `place` can name without fault:
/// only weapons for the player's weapon, only vaults for a zone's vaults.
std::vector<Path> candidatesFor(const Project& project, const Path& place);

/// Whether the table holds a level's placements, whose keys are cells rather than ids.
bool isKeyedByCell(const Field& table);

/// Why a placement of the table cannot be put in this cell, if it cannot.
std::optional<Problem> newCellProblem(const Project& project, const Path& table,
                                      const std::string& cell);

/// A cell that can take a new placement of the table; nothing if the level has none left.
std::optional<std::string> freeCell(const Project& project, const Path& table);

} // namespace frostline
