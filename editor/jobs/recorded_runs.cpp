#include "editor/jobs/recorded_runs.h"

#include "core/content/project_hash.h"
#include "core/lab/run_trace.h"
#include "editor/files/run_file.h"

namespace frostline {

namespace {

constexpr ProblemKind runOfAnotherProject{"other_project",
                                          FROSTLINE_TR("This run is of another project.")};

Result<ObservedRun> observeFile(const QString& path, Counting counting) {
    const Result<ReplayFile> file = loadReplay(path);
    if (!file || (file->fault && file->fault->isError())) {
        return file ? *file->fault : file.problem();
    }
    return observeReplay(file->replay, counting);
}

/// Nothing for a run that is left out for its cheats.
Result<std::optional<VersionReport>> reportOnFile(const QString& path, bool countsCheated) {
    const Result<ObservedRun> run = observeFile(path, Counting::Usual);
    if (!run) {
        return run.problem();
    }
    std::optional<VersionReport> one;
    if (countsCheated || !run->end.cheated) {
        one = {playHash(run->rules->project),
               run->isSingleFight,
               path,
               {},
               run->outcome == Outcome::Unfinished ? 1 : 0};
        one->report.add(run->end.seed, figuresIn(*run));
    }
    return one;
}

void addVersion(const VersionReport& one, std::vector<VersionReport>& versions) {
    const auto same = std::ranges::find_if(versions, [&](const VersionReport& known) {
        return known.design == one.design && known.isOfFights == one.isOfFights;
    });
    if (same == versions.end()) {
        versions.push_back(one);
    } else {
        same->report += one.report;
        same->unfinished += one.unfinished;
    }
}

Result<Report> coverageOfFile(const QString& path, const Project& project) {
    const Result<ObservedRun> run = observeFile(path, Counting::WithCoverage);
    if (!run || run->rules->project.id != project.id) {
        return run ? Problem{.kind = runOfAnotherProject} : run.problem();
    }
    Report report;
    report.add(run->end.seed, figuresIn(*run, coverageMeasures()));
    return report;
}

} // namespace

RecordedReport reportOnFiles(const QStringList& files, bool countsCheated, int threads,
                             const SeedProgress& progress) {
    RecordedReport sum;
    forEachFile(
        files, threads, progress,
        [&](const QString& path) { return reportOnFile(path, countsCheated); },
        [&](const QString& path, const Result<std::optional<VersionReport>>& one) {
            if (!one) {
                sum.skipped.push_back({path, one.problem()});
            } else if (*one) {
                addVersion(**one, sum.versions);
            } else {
                ++sum.cheated;
            }
        });
    std::ranges::stable_sort(sum.versions, std::greater<>(),
                             [](const VersionReport& version) { return version.report.runs; });
    return sum;
}

RecordedCoverage coverageOfFiles(const std::shared_ptr<const Ruleset>& rules,
                                 const QStringList& files, int threads,
                                 const SeedProgress& progress) {
    RecordedCoverage sum{{.unlosable = unlosableFights(rules)}};
    forEachFile(
        files, threads, progress,
        [&](const QString& path) { return coverageOfFile(path, rules->project); },
        [&](const QString& path, const Result<Report>& report) {
            if (report) {
                sum.coverage.report += *report;
            } else {
                sum.skipped.push_back({path, report.problem()});
            }
        });
    sum.coverage.report = onContentOf(std::move(sum.coverage.report), *rules);
    return sum;
}

} // namespace frostline
