#include "app/cli/balance/balance_arguments.h"
#include "app/cli/seed_batches.h"
#include "editor/io/balance/report_csv.h"
#include "editor/io/balance/report_json.h"
#include "editor/io/balance/simulation.h"
#include "editor/io/project_file.h"
#include "editor/text/balance_text.h"
#include "editor/text/core_text.h"

namespace frostline::cli {
namespace {

Project versionIn(const QString& file, const Arguments& arguments) {
    return arguments.withAssignments(orRefusal(loadProject(file), file), "set-both");
}

/// With the same options as before, so that only the design differs.
Start startAfter(const Start& before, const Arguments& arguments) {
    const QString file = arguments.files().back();
    const Project version =
        arguments.files().size() > 1 ? versionIn(file, arguments) : before.rules().project;
    const auto rules = compile(arguments.withAssignments(version));
    if (const Problems problems = optionProblems(*rules, before.options()); !problems.empty()) {
        throw badFile(file, problems.front());
    }
    Result<Start> start = Start::prepare(rules, before.options());
    return start ? *std::move(start)
                 : throw DesignErrors{designErrors(*rules, before.options()), file};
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

void printComparison(const PairedReport& report, const std::vector<Figure>& chosen,
                     const Project& project) {
    printLine(Cli::tr("Runs of each version, on the same seeds: %1").arg(report.after.runs));
    for (const Figure& figure : chosen) {
        printLine(verdictSentence(report, figure, project));
    }
    QList<QStringList> rows;
    for (const auto& [figure, summary] : report.figures) {
        if (const Verdict verdict = report.verdict(figure);
            verdict == Verdict::Higher || verdict == Verdict::Lower) {
            rows << rowOf(report, figure);
        }
    }
    printLine({});
    printLine(Cli::tr("Figures that differ by more than noise: %1 of %2. Chance alone may put one "
                      "in twenty here.")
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
    const BotKind bot = arguments.bot();
    const int threads = arguments.threads();
    const Start before = arguments.start(compile(versionIn(arguments.file(), arguments)));
    const Start after = startAfter(before, arguments);
    const std::vector<Figure> chosen = chosenFigures(arguments, {before, after});

    mentionTypicalKit(arguments);
    const PairedReport report =
        *simulatePairs(before, after, seeds, bot, threads, consoleProgress(seeds));
    if (arguments.has("json")) {
        printText(comparisonJson(Setting::of(before.rules(), before.options(), bot, seeds),
                                 Setting::of(after.rules(), after.options(), bot, seeds), report));
    } else {
        printComparison(report, chosen, after.rules().project);
    }
    writeCsv(arguments, comparisonCsv(report));
    return couldGenerateFloors(report.before) && couldGenerateFloors(report.after)
               ? ExitCode::Fine
               : ExitCode::ProblemsFound;
}

} // namespace

Subcommand compareCommand() {
    const QList<QCommandLineOption> own = {
        {"set",
         Cli::tr("Change a value in the second version only, which is BEFORE again if there is no "
                 "AFTER. Repeatable."),
         "PATH=VALUE"},
        {"set-both", Cli::tr("Change a value in both versions first. Repeatable."), "PATH=VALUE"},
        figureFlag()};
    return {"compare", "BEFORE [AFTER]",
            Cli::tr("Play two versions on the same seeds, and say what differs."),
            own + simulationFlags(), compare};
}

} // namespace frostline::cli
