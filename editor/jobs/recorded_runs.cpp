#include "editor/jobs/recorded_runs.h"

#include "core/lab/run_trace.h"
#include "editor/files/run_file.h"

namespace frostline {

namespace {

constexpr ProblemKind runOfAnotherProject{"other_project",
                                          FROSTLINE_TR("This run is of another project.")};

Result<Report> coverageOfFile(const QString& path, const Project& project) {
    const Result<ReplayFile> file = loadReplay(path);
    if (!file || (file->fault && file->fault->isError())) {
        return file ? *file->fault : file.problem();
    }
    if (file->replay.start.rules().project.id != project.id) {
        return Problem{.kind = runOfAnotherProject};
    }
    const Result<ObservedRun> run = observeReplay(file->replay, Counting::WithCoverage);
    if (!run) {
        return run.problem();
    }
    Report report;
    report.add(file->replay.seed, figuresIn(*run, coverageMeasures()));
    return report;
}

} // namespace

RecordedCoverage coverageOfFiles(const std::shared_ptr<const Ruleset>& rules,
                                 const QStringList& files, int threads,
                                 const SeedProgress& progress) {
    RecordedCoverage sum{{.unlosable = unlosableFights(rules)}};
    if (!files.empty()) {
        qsizetype done = 0;
        runSeedBatches(
            {{0}, {static_cast<std::uint64_t>(files.size() - 1)}}, {threads, 1, progress},
            [&](SeedRange one) {
                return coverageOfFile(files[static_cast<qsizetype>(one.first.value)],
                                      rules->project);
            },
            [&](const Result<Report>& report) {
                if (const QString& path = files[done++]; report) {
                    sum.coverage.report += *report;
                } else {
                    sum.skipped.push_back({path, report.problem()});
                }
            });
    }
    sum.coverage.report = onContentOf(std::move(sum.coverage.report), *rules);
    return sum;
}

} // namespace frostline
