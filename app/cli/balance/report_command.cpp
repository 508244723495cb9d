#include "app/cli/balance/balance_arguments.h"
#include "app/cli/replay_files.h"
#include "app/cli/seed_batches.h"
#include "editor/exchange/reports/json_parts.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/files/run_file.h"
#include "editor/jobs/playtest_report.h"
#include "editor/text/core_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

Json versionJson(const VersionReport& version) {
    const Report& report = version.report;
    return {{"design", version.design},
            {"start", keyOf(version.startKind)},
            {"example", version.example.toStdString()},
            {"runs", report.runs},
            {"unfinished", version.unfinished},
            {"wins", report.tally({Measure::WinRate}).amount},
            {"win_rate", report.estimate({Measure::WinRate})->value},
            {"figures", figuresJson(report)}};
}

std::string playtestJson(const PlaytestReport& found) {
    Json json = versionJson(found.versions.front());
    json.update({{"cheated", found.cheated},
                 {"copies", found.copies},
                 {"skipped", Json::array()},
                 {"other_versions", Json::array()}});
    for (const auto& [path, problem] : found.skipped) {
        json["skipped"].push_back(
            {{"file", path.toStdString()}, {"problem", problemJson(problem)}});
    }
    std::ranges::transform(std::span(found.versions).subspan(1),
                           std::back_inserter(json["other_versions"]), versionJson);
    return fileOf(json);
}

ExitCode reportOnRuns(const Arguments& arguments) {
    const QStringList files = replayFilesIn(arguments.files());
    const PlaytestReport found =
        reportOnPlaytests({files, arguments.has("cheated"), !arguments.has("finished")},
                          arguments.threads(), consoleProgress(files.size()));
    mentionSkipped(found.skipped);
    if (const QString leftOut = found.leftOutText(); !leftOut.isEmpty()) {
        printError(leftOut);
    }
    if (found.versions.empty()) {
        throw UsageError{Cli::tr("There is no run that could be counted.")};
    }
    if (arguments.has("json")) {
        printText(playtestJson(found));
    } else {
        for (const VersionReport& version : found.versions) {
            printLine(
                Cli::tr("Version %1, %2, as in %3. Unfinished runs, which count as not won: %4.")
                    .arg(toQt(version.design), labelText(version.startKind), version.example,
                         QString::number(version.unfinished)));
            printReport(version.report);
            printLine({});
        }
    }
    writeCsv(arguments, reportCsv(found.versions.front().report));
    return ExitCode::Fine;
}

} // namespace

Subcommand reportCommand() {
    return {"report",
            "RUNS...",
            Cli::tr("Give the figures of recorded runs."),
            {Flag("cheated", Cli::tr("Count runs with cheats too.")),
             Flag("finished", Cli::tr("Leave out unfinished runs.")), flags::csv(),
             flags::threads()},
            reportOnRuns};
}

} // namespace frostline::cli
