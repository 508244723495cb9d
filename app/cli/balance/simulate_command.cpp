#include "app/cli/balance/balance_arguments.h"
#include "app/cli/balance/study_output.h"
#include "editor/exchange/reports/json_parts.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/stored_report.h"
#include "editor/files/files.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

/// Where `--expect` says that a figure must lie, both ends included.
struct Expectation {
    Figure figure;
    double low = 0;
    double high = 0;
};

Flag expectFlag() {
    return repeatable(
        {"expect",
         Cli::tr("Exit with 1 unless the figure is in this band, such as win_rate=0.15..0.4. "
                 "Repeatable."),
         "F=LOW..HIGH"});
}

Expectation expectationOf(const Assignment& expected, const Figure& figure) {
    const QStringList ends = expected.value().split("..");
    if (ends.size() == 2) {
        if (Expectation band{figure, expected.figureValue(ends[0], figure.scale()),
                             expected.figureValue(ends[1], figure.scale())};
            band.low <= band.high) {
            return band;
        }
    }
    throw expected.refusal(
        Cli::tr("This must be a figure and a rising band, such as win_rate=0.15..0.4."));
}

/// Says so on stderr if it does not.
bool holds(const Expectation& band, const Report& report) {
    const std::optional<Estimate> estimate = report.estimate(band.figure);
    if (estimate && band.low <= estimate->value && estimate->value <= band.high) {
        return true;
    }
    const Scale scale = band.figure.scale();
    const QString key = toQt(band.figure.key());
    printError(estimate ? Cli::tr("%1 is %2, outside the band of %3 to %4.")
                              .arg(key, estimateText(estimate, scale), valueText(band.low, scale),
                                   valueText(band.high, scale))
                        : Cli::tr("%1 never came up, so it is not in its band.").arg(key));
    return false;
}

/// The seed with the highest value, and that with the lowest; none if all are alike.
QStringList extremeSeeds(const Extremes& seeds) {
    if (seeds.highest.empty() || seeds.lowest.empty() ||
        seeds.highest.front().value == seeds.lowest.front().value) {
        return {};
    }
    return {toQt(seeds.highest.front().seed.toString()),
            toQt(seeds.lowest.front().seed.toString())};
}

ExitCode deliver(const Arguments& arguments, const Setting& setting, const Report& report,
                 const std::vector<Expectation>& bands) {
    if (arguments.has("json")) {
        printText(reportJson(setting, report));
    } else {
        printReport(report);
    }
    writeCsv(arguments, reportCsv(report));
    mentionStalls(report.stalledRuns());
    bool isFine = couldGenerateFloors(report);
    for (const Expectation& band : bands) {
        isFine = holds(band, report) && isFine;
    }
    return isFine ? ExitCode::Fine : ExitCode::ProblemsFound;
}

ExitCode simulate(const Arguments& arguments) {
    const SeedRange seeds = simulatedSeeds(arguments);
    const Lab lab = consoleLab(arguments);
    const Start start = arguments.start(arguments.rules());
    std::vector<Expectation> bands;
    for (const Assignment& expected : assignmentsOf(arguments, "expect")) {
        bands.push_back(expectationOf(expected, expected.figureOf({start})));
    }
    const Setting setting = Setting::of(start.rules(), start.options(), arguments.bot(), seeds);
    return deliver(arguments, setting, *lab.report(start, seeds), bands);
}

ExitCode merge(const Arguments& arguments) {
    std::vector<Expectation> bands;
    for (const Assignment& expected : assignmentsOf(arguments, "expect")) {
        bands.push_back(expectationOf(expected, expected.figure()));
    }
    std::optional<StoredReport> sum;
    for (const QString& file : arguments.files()) {
        const StoredReport stored = orRefusal(readReport(orRefusal(readFile(file), file)), file);
        sum = sum ? orRefusal(merged(*std::move(sum), stored), file) : stored;
    }
    if (const std::vector<SeedRange>& ranges = sum->setting.seeds; ranges.size() > 1) {
        printError(Cli::tr("These reports leave a gap: no seed between %1 and %2 is in them.")
                       .arg(ranges[0].last.value)
                       .arg(ranges[1].first.value));
    }
    if (const auto* report = std::get_if<Report>(&sum->result)) {
        return deliver(arguments, sum->setting, *report, bands);
    }
    if (!bands.empty()) {
        throw UsageError{Cli::tr("--expect is only for the reports of simulate.")};
    }
    const auto* study = std::get_if<Study>(&sum->result);
    return study != nullptr
               ? deliverStudy(arguments, sum->setting, *study)
               : deliverCoverage(arguments, sum->setting, std::get<Coverage>(sum->result));
}

} // namespace

void printReport(const Report& report) {
    QList<QStringList> rows = {{Cli::tr("Figure"), Cli::tr("Value"), Cli::tr("95% interval"),
                                Cli::tr("Out of"), Cli::tr("Highest seed"),
                                Cli::tr("Lowest seed")}};
    for (std::size_t index = 0; index < namesOf(Measure{}).size(); ++index) {
        const std::vector<Figure> figures = report.figuresOf(static_cast<Measure>(index));
        if (!figures.empty() && !figures.front().subjectKey().empty()) {
            rows << QStringList();
        }
        for (const Figure& figure : figures) {
            const Summary& summary = report.figures.at(figure);
            const Estimate estimate = *report.estimate(figure);
            rows << QStringList{toQt(figure.key()), valueText(estimate.value, figure.scale()),
                                intervalText(estimate, figure.scale()),
                                QString::number(summary.tally.trials)} +
                        extremeSeeds(summary.seeds);
        }
    }
    printLine(Cli::tr("Runs: %1").arg(report.runs));
    printTable(rows);
}

QList<Subcommand> simulateCommands() {
    return {{"simulate", "PROJECT",
             Cli::tr("Let a bot play one run a seed, and report on them all."),
             QList{expectFlag(), flags::set()} + simulationFlags(), simulate},
            {"merge",
             "REPORT...",
             Cli::tr("Add up the JSON reports of separate seed ranges."),
             {expectFlag(), flags::csv()},
             merge}};
}

} // namespace frostline::cli
