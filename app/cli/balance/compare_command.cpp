#include "app/cli/balance/balance_arguments.h"
#include "editor/exchange/reports/report_csv.h"
#include "editor/exchange/reports/report_json.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"

namespace frostline::cli {
namespace {

Project versionIn(const QString& file, const Arguments& arguments) {
    return arguments.withAssignments(Arguments::projectIn(file), "set-both");
}

std::pair<Start, Start> comparedStarts(const Arguments& arguments) {
    const Start first = arguments.start(compile(versionIn(arguments.file(), arguments)));
    const QString laterFile = arguments.files().back();
    const auto later = compile(arguments.withAssignments(
        arguments.files().size() > 1 ? versionIn(laterFile, arguments) : first.rules().project));
    // Both get the same options, so that only the design differs: the earlier version's, unless the
    // later has lost something which they name.
    const StartOptions options = optionProblems(*later, first.options()).empty()
                                     ? first.options()
                                     : arguments.startOptions(later);
    Start laterStart = startOrRefusal(later, options, laterFile);
    return {startOrRefusal(first.sharedRules(), options, arguments.file()), std::move(laterStart)};
}

QStringList rowOf(const PairedReport& report, const Figure& figure) {
    const auto valueIn = [&](const Report& version) {
        return valueText(version.estimate(figure)->value, figure.scale());
    };
    const Extremes& seeds = report.figures.at(figure).seeds;
    const std::vector<SeedValue>& farthest =
        report.verdict(figure) == Verdict::Higher ? seeds.highest : seeds.lowest;
    return {toQt(figure.key()), valueIn(report.before), valueIn(report.after),
            differenceText(report.difference(figure), figure.scale()),
            farthest.empty() ? QString() : toQt(farthest.front().seed.toString())};
}

void printComparison(const PairedReport& report, const std::map<Figure, Verdict>& verdicts,
                     const std::vector<Figure>& chosen, const Project& project) {
    printLine(Cli::tr("Runs of each version, on the same seeds: %1").arg(report.after.runs));
    for (const Figure& figure : chosen) {
        const auto found = verdicts.find(figure);
        printLine(verdictSentence(
            report, figure, found != verdicts.end() ? found->second : Verdict::Unknown, project));
    }
    QList<QStringList> rows;
    for (const auto& [figure, verdict] : verdicts) {
        if (isClear(verdict)) {
            rows << rowOf(report, figure);
        }
    }
    printLine({});
    printLine(
        Cli::tr("Figures that differ by more than noise, allowing for their number: %1 of %2.")
            .arg(rows.size())
            .arg(report.figures.size()));
    if (!rows.isEmpty()) {
        rows.prepend({Cli::tr("Figure"), Cli::tr("Before"), Cli::tr("After"),
                      Cli::tr("Difference (95% interval)"), Cli::tr("Seed")});
        printTable(rows);
    }
}

ExitCode compare(const Arguments& arguments) {
    if (arguments.files().size() == 1 && !arguments.has("set")) {
        throw UsageError{Cli::tr("compare needs a second version: another file, or --set.")};
    }
    const SeedRange seeds = simulatedSeeds(arguments);
    const BotSettings bot = arguments.bot();
    const Lab lab = consoleLab(arguments);
    const auto [before, after] = comparedStarts(arguments);
    const std::vector<Figure> chosen = chosenFigures(arguments, {before, after});

    mentionArrivals(arguments);
    const PairedReport report = *lab.compare(before, after, seeds);
    const std::map<Figure, Verdict> verdicts =
        report.verdicts(arguments.has("figure") ? chosen : std::vector<Figure>());
    if (arguments.has("json")) {
        printText(comparisonJson(Setting::of(before.rules(), before.options(), bot, seeds),
                                 Setting::of(after.rules(), after.options(), bot, seeds), report,
                                 verdicts));
    } else {
        printComparison(report, verdicts, chosen, after.rules().project);
    }
    writeCsv(arguments, comparisonCsv(report, verdicts));
    mentionStalls(report.stalledRuns());
    return couldGenerateFloors(report.before) && couldGenerateFloors(report.after)
               ? ExitCode::Fine
               : ExitCode::ProblemsFound;
}

} // namespace

Subcommand compareCommand() {
    const QList<Flag> own = {
        repeatable(
            {"set",
             Cli::tr(
                 "Change a value in the second version only, which is BEFORE again if there is no "
                 "AFTER. Repeatable."),
             "PATH=VALUE"}),
        repeatable({"set-both", Cli::tr("Change a value in both versions first. Repeatable."),
                    "PATH=VALUE"}),
        figureFlag()};
    return {"compare", "BEFORE [AFTER]",
            Cli::tr("Play two versions on the same seeds, and say what differs."),
            own + simulationFlags(), compare};
}

} // namespace frostline::cli
