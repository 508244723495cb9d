#include "app/cli/balance/study_output.h"

#include "core/lab/studies/worth.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/study_text.h"

namespace frostline::cli {

namespace {

/// The seed on which it moved farthest the way that it went.
QString tellingSeed(const Finding& finding) {
    const auto pair = finding.row->report.figures.find(finding.row->figure);
    if (pair == finding.row->report.figures.end() || !finding.difference) {
        return {};
    }
    const std::vector<SeedValue>& seeds =
        finding.difference->value > 0 ? pair->second.seeds.highest : pair->second.seeds.lowest;
    return seeds.empty() ? QString() : toQt(seeds.front().seed.toString());
}

void printWorth(const Study& study) {
    QList<QStringList> rows = {{toQt(study.topic), toQt(study.rows.front().figure.key()),
                                Cli::tr("Seeds"), Cli::tr("Seed"), Cli::tr("Verdict")}};
    for (const Finding& finding : rankingOf(study)) {
        rows << QStringList{toQt(finding.row->id), estimateText(*finding.row),
                            QString::number(finding.row->seeds()), tellingSeed(finding),
                            verdictText(finding)};
    }
    printTable(rows);
}

void printMatchups(const Study& study) {
    QStringList header = {toQt(study.rows.front().figure.key())};
    std::map<std::string, QStringList> byEnemy;
    for (const StudyRow& row : study.rows) {
        const std::optional<Estimate> estimate = row.estimate();
        byEnemy[row.paths.front().back()]
            << (estimate ? valueText(estimate->value, row.figure.scale()) : "–");
        if (const QString depth = Cli::tr("Depth %1").arg(depthOfMatchup(row));
            header.back() != depth) {
            header << depth;
        }
    }
    QList<QStringList> rows = {header};
    for (const auto& [enemy, cells] : byEnemy) {
        rows << QStringList{toQt(enemy)} + cells;
    }
    printTable(rows);
}

void printBlame(const Study& study) {
    constexpr std::size_t mostPathsShown = 4;
    const Blame blame = blameIn(study);
    const Scale scale = study.rows.front().figure.scale();
    printLine(blameSentences(blame, {}));
    printLine({});
    QList<QStringList> rows = {{Cli::tr("Alone"), Cli::tr("Verdict"), Cli::tr("Reverting it"),
                                Cli::tr("Verdict"), Cli::tr("Seed"), Cli::tr("Change")}};
    for (const auto& [paths, effect, reverted] : linesOf(blame)) {
        QStringList names;
        for (const Path& path : std::span(paths).first(std::min(paths.size(), mostPathsShown))) {
            names << toQt(path.toString());
        }
        const QString change = names.join(", ") + (paths.size() > mostPathsShown ? ", …" : "");
        rows << QStringList{differenceText(effect.difference, scale),
                            labelText(effect.verdict),
                            reverted ? estimateText(*reverted->row) : "",
                            reverted ? labelText(reverted->verdict) : "",
                            tellingSeed(effect),
                            reverted ? change : Cli::tr("Only together: %1").arg(change)};
    }
    printTable(rows);
}

/// Each cause once.
void mentionUnplayedRows(const Study& study) {
    QStringList causes;
    for (const StudyRow& row : study.rows) {
        if (row.problem) {
            causes << Cli::tr("Some rows cannot be played: %1").arg(problemLine(*row.problem));
        }
    }
    causes.removeDuplicates();
    std::ranges::for_each(causes, printError);
}

} // namespace

void printGoals(const Study& study) {
    QList<QStringList> rows = {{Cli::tr("Goal"), Cli::tr("Figure"), Cli::tr("Value"),
                                Cli::tr("Band"), Cli::tr("Seeds"), Cli::tr("Verdict")}};
    for (const GoalResult& result : goalResultsIn(study)) {
        const StudyRow& row = *result.row;
        rows << QStringList{toQt(row.id),  toQt(row.figure.key()),       estimateText(row),
                            bandText(row), QString::number(row.seeds()), verdictText(result)};
    }
    printTable(rows);
}

ExitCode deliverStudy(const Arguments& arguments, const Setting& setting, const Study& study) {
    if (arguments.has("json")) {
        printText(studyJson(setting, study));
    } else {
        constexpr std::array byKind = {printWorth, printMatchups, printBlame, printGoals};
        byKind.at(static_cast<std::size_t>(study.kind))(study);
    }
    writeCsv(arguments, studyCsv(study));
    mentionUnplayedRows(study);
    mentionStalls(study.stalledRuns());
    const bool hasAllFloors = std::ranges::all_of(study.rows, [](const StudyRow& row) {
        return couldGenerateFloors(row.report.before) && couldGenerateFloors(row.report.after);
    });
    return hasAllFloors && (study.kind != StudyKind::Goals || meetsAllGoals(study))
               ? ExitCode::Fine
               : ExitCode::ProblemsFound;
}

ExitCode deliverCoverage(const Arguments& arguments, const std::optional<Setting>& setting,
                         const Coverage& coverage) {
    if (arguments.has("json")) {
        printText(coverageJson(setting, coverage));
    } else {
        const std::vector<std::string> unused = coverage.unused();
        printLine(Cli::tr("Runs: %1. Never exercised: %2 of %3 parts of the content.")
                      .arg(coverage.report.runs)
                      .arg(unused.size())
                      .arg(coverage.report.figuresOf(Measure::Exercised).size()));
        for (const std::string& id : unused) {
            printLine("  " + toQt(id));
        }
        printLine({});
        for (const CoverageFlag& flag : flagsOf(coverage)) {
            printLine(
                flagSentence(flag, {}) +
                (flag.seed ? ' ' + Cli::tr("See seed %1.").arg(flag.seed->value) : QString()));
        }
    }
    writeCsv(arguments, reportCsv(coverage.report));
    mentionStalls(coverage.report.stalledRuns());
    return couldGenerateFloors(coverage.report) ? ExitCode::Fine : ExitCode::ProblemsFound;
}

} // namespace frostline::cli
