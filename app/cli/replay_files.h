#pragma once

#include "app/cli/commands.h"
#include "core/replay/replay.h"
#include "editor/jobs/recorded_runs.h"

namespace frostline::cli {

// What the commands on replays share.

/// As in events, commands count from 0, and the start counts as command 0.
inline int commandAt(int position) {
    return std::max(position - 1, 0);
}

/// Refuses a file that is damaged anywhere.
Replay wholeReplayIn(const QString& path);

/// On stderr.
void mentionSkipped(const std::vector<SkippedFile>& skipped);

/// `replay` on several files or a folder, or with `--junit` or `--update`.
ExitCode replaySuite(const Arguments& arguments);

} // namespace frostline::cli
