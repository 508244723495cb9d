#pragma once

#include "core/diff/project_diff.h"
#include "core/replay/replay.h"

namespace frostline {

// Making less of a replay, or of the edits that broke it. Each fails if the replay does not play as
// recorded as far as it is needed.

/// The part between two positions, as a replay that starts from the exact state at the first. It
/// keeps the notes of that part.
Result<Replay> cutReplay(const Replay& replay, int from, int to);

/// A replay with few commands and little content, at whose end the condition comes to hold. No one
/// entity can be dropped from it. Fails if the condition never holds.
Result<Replay> shrinkReplay(const Replay& replay, const std::string& condition);

/// Some of the diff's changes and renames, with which the replay goes differently, and without any
/// one of which it does not. Empty if it goes the same on the later version. Fails if it does not
/// on the earlier.
Result<std::vector<Path>> culpritsOf(const Replay& replay, const ProjectDiff& diff);

} // namespace frostline
