#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"

namespace frostline {

/// The path up to and with the table of its first group; all of a path that has none.
Path beforeGroups(const Path& path);

/// What becomes of a member whose table of weights or counts lacks the row that a path names.
enum class Lacking { IsLeftOut, GetsTheRow };

/// The plain paths that a path stands for. A group in it is a table's key followed by `[*]`,
/// `[tag=undead]` or `[seat.type=chaser]`, and stands for each entry that matches. Those that lack
/// what follows are left out, and a group that leaves nothing is a problem.
Result<std::vector<Path>> groupMembers(const Project& project, const Path& path,
                                       Lacking lacking = Lacking::IsLeftOut);

} // namespace frostline
