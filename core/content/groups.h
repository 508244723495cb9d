#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

/// The path up to and with the table of its first group; all of a path that has none.
Path beforeGroups(const Path& path);

/// The plain paths that a path stands for. A group in it is a table's key followed by `[*]`,
/// `[tag=undead]` or `[seat.type=chaser]`, and stands for each entry that matches. Those that lack
/// what follows are left out, and a group that leaves nothing is a problem.
Result<std::vector<Path>> groupMembers(const Project& project, const Path& path);

} // namespace frostline
