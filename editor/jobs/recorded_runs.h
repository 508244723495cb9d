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

/// Calls `work(index)` for the files on several threads, and then on this one `collect(index,
/// result)`, in their order.
template <class Work, class Collect>
void forEachFile(const QStringList& files, int threads, const SeedProgress& progress, Work work,
                 Collect collect) {
    if (!files.empty()) {
        qsizetype done = 0;
        runSeedBatches(
            {{0}, {static_cast<std::uint64_t>(files.size() - 1)}}, {threads, 1, progress},
            [&](SeedRange one) { return work(static_cast<qsizetype>(one.first.value)); },
            [&](const auto& result) { collect(done++, result); });
    }
}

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
