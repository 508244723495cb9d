#include "editor/jobs/recorded_runs.h"

#include "core/lab/run_trace.h"
#include "editor/files/run_file.h"

namespace frostline {

namespace {

constexpr ProblemKind runOfAnotherProject{"other_project",
                                          FROSTLINE_TR("This run is of another project.")};

Result<Report> coverageOfFile(const QString& path, const Project& project) {
    const Result<Replay> replay = loadWholeReplay(path);
    const Result<ObservedRun> run =
        replay ? observeReplay(*replay, Counting::WithCoverage) : replay.problem();
    if (!run || run->rules->project.id != project.id) {
        return run ? Problem{.kind = runOfAnotherProject} : run.problem();
    }
    Report report;
    report.add(run->end.seed, figuresIn(*run, coverageMeasures()));
    return report;
}

} // namespace

RecordedCoverage coverageOfFiles(const std::shared_ptr<const Ruleset>& rules,
                                 const QStringList& files, int threads,
                                 const SeedProgress& progress) {
    RecordedCoverage sum{{.unlosable = unlosableFights(rules)}};
    forEachFile(
        files, threads, progress,
        [&](qsizetype index) { return coverageOfFile(files[index], rules->project); },
        [&](qsizetype index, const Result<Report>& report) {
            if (report) {
                sum.coverage.report += *report;
            } else {
                sum.skipped.push_back({files[index], report.problem()});
            }
        });
    sum.coverage.report = onContentOf(std::move(sum.coverage.report), *rules);
    return sum;
}

} // namespace frostline
