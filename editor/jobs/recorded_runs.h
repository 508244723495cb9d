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
