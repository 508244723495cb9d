#include "app/cli/replay_files.h"

#include "editor/files/run_file.h"

namespace frostline::cli {

Replay wholeReplayIn(const QString& path) {
    return orRefusal(loadWholeReplay(path), path);
}

void mentionSkipped(const std::vector<SkippedFile>& skipped) {
    for (const auto& [path, problem] : skipped) {
        printError(Cli::tr("Skipped %1").arg(badFile(path, problem).message));
    }
}

} // namespace frostline::cli
