#pragma once

#include "core/lab/replays/habits.h"
#include "core/lab/replays/second_opinions.h"
#include "editor/jobs/recorded_runs.h"

namespace frostline {

/// Runs that begin in different ways have figures that cannot be added up. Unlocks do not count.
enum class StartKind { WholeRun, Fight, Other };

std::span<const EnumName> namesOf(StartKind);

/// What the editor shows besides the figures. Runs are numbered by their files' places in the list.
struct PlaytestDetails {
    /// With those numbers in the place of seeds, which people may share.
    Report people;
    /// On the same starts and seeds.
    Report bot;
    Walks walks;
    Timings timings;
    std::vector<int> runs;
};

/// The figures of the runs of one version of a design.
struct VersionReport {
    /// Its `playHash`.
    std::string design;
    StartKind startKind = StartKind::WholeRun;
    /// The first file that was of it, and the rules in that.
    QString example;
    std::shared_ptr<const Ruleset> rules;
    Report report;
    /// They count as not won.
    std::int64_t unfinished = 0;
    /// Empty unless a bot was asked for.
    PlaytestDetails details;
};

struct PlaytestReport {
    /// The one with the most runs first.
    std::vector<VersionReport> versions;
    // Those that were left out. A copy, such as a bug report, has the beginning of a run of which
    // another file has as much or more.
    std::int64_t cheated = 0;
    std::int64_t unfinished = 0;
    std::int64_t copies = 0;
    std::vector<SkippedFile> skipped;

    /// Says what was left out and why, but for the skipped files. Empty if nothing was.
    QString leftOutText() const;
};

struct PlaytestRequest {
    QStringList files;
    bool countsCheated = false;
    bool countsUnfinished = true;
    /// Asks for the details, with this bot beside the people.
    std::optional<BotSettings> bot;
};

/// Plays each run again on its own project. `progress` is told how many files are done.
PlaytestReport reportOnPlaytests(const PlaytestRequest& request, int threads,
                                 const SeedProgress& progress);

/// Of about 200 of the battles in these files, spread evenly. `progress` is told the percentage
/// done.
Likeness likenessOfFiles(const QStringList& files, int threads, const SeedProgress& progress);

} // namespace frostline
