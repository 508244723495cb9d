#pragma once

#include "core/lab/studies/coverage.h"
#include "editor/jobs/seed_batches.h"

#include <QStringList>

namespace frostline {

/// A file that was passed over, and why.
struct SkippedFile {
    QString path;
    Problem problem;
};

/// Calls `work(path)` for the files on several threads, and then on this one `collect(path,
/// result)`, in their order.
template <class Work, class Collect>
void forEachFile(const QStringList& files, int threads, const SeedProgress& progress, Work work,
                 Collect collect) {
    if (!files.empty()) {
        qsizetype done = 0;
        runSeedBatches(
            {{0}, {static_cast<std::uint64_t>(files.size() - 1)}}, {threads, 1, progress},
            [&](SeedRange one) { return work(files[static_cast<qsizetype>(one.first.value)]); },
            [&](const auto& result) { collect(files[done++], result); });
    }
}

/// The figures of the runs of one version of a design.
struct VersionReport {
    /// Its `playHash`.
    std::string design;
    bool isOfFights = false;
    /// The first file that was of it.
    QString example;
    Report report;
    /// They count as not won.
    std::int64_t unfinished = 0;
};

struct RecordedReport {
    /// The one with the most runs first.
    std::vector<VersionReport> versions;
    /// Those that were left out for it.
    std::int64_t cheated = 0;
    std::vector<SkippedFile> skipped;
};

/// Plays each run again on its own project.
RecordedReport reportOnFiles(const QStringList& files, bool countsCheated, int threads,
                             const SeedProgress& progress);

struct RecordedCoverage {
    Coverage coverage;
    std::vector<SkippedFile> skipped;
};

/// Plays each run again on its own project, and counts the content of `rules` by its ids.
/// `progress` is told how many files are done.
RecordedCoverage coverageOfFiles(const std::shared_ptr<const Ruleset>& rules,
                                 const QStringList& files, int threads,
                                 const SeedProgress& progress);

} // namespace frostline
