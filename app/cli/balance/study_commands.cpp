#include "app/cli/balance/study_output.h"
#include "app/cli/commands.h"
#include "app/cli/flags.h"
#include "app/cli/replay_files.h"
#include "app/cli/seed_batches.h"
#include "core/lab/replays/smallest.h"
#include "core/lab/studies/blame.h"
#include "core/lab/studies/worth.h"
#include "editor/exchange/reports/study_sums.h"
#include "editor/files/git.h"
#include "editor/files/run_file.h"
#include "editor/jobs/recorded_runs.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {

namespace {

Flag allSeedsFlag() {
    return Flag(
        "all-seeds",
        Cli::tr("Let no row stop early, so that merge can add up the JSON of several ranges."));
}

Flag oneFigureFlag() {
    return {"figure", Cli::tr("The figure to measure by, such as survival.5. By default win_rate."),
            "F"};
}

Figure oneFigure(const Arguments& arguments, const std::vector<Start>& starts) {
    return chosenFigures(arguments, starts).front();
}

Study played(const Arguments& arguments, Result<Study> study) {
    if (!study) {
        throw UsageError{problemLine(study.problem())};
    }
    if (arguments.has("all-seeds")) {
        study->isSettled = nullptr;
    }
    playStudy(*study, simulatedSeeds(arguments), consoleLab(arguments));
    return *std::move(study);
}

ExitCode runWorth(const Arguments& arguments) {
    arguments.require("of");
    const std::optional<WorthOf> of = enumFromKey<WorthOf>(arguments.text("of").toStdString());
    if (!of) {
        throw badValue("of", arguments.text("of"),
                       Cli::tr("This must be one of: %1.").arg(listedKeys<WorthOf>()));
    }
    if (arguments.has("without") && (of == WorthOf::Systems || of == WorthOf::Matchups)) {
        throw UsageError{Cli::tr("--without is for pages and items.")};
    }
    const SeedRange seeds = simulatedSeeds(arguments);
    const Start start = arguments.start(arguments.rules());
    WorthQuestion question{*of, oneFigure(arguments, {start}), arguments.has("without")};
    if (of == WorthOf::Matchups && !arguments.has("figure")) {
        question.figure = {Measure::MeanHpLost};
    }
    std::ranges::transform(arguments.listOf("id"), std::back_inserter(question.ids),
                           &QString::toStdString);
    return deliverStudy(arguments,
                        Setting::of(start.rules(), start.options(), arguments.bot(), seeds),
                        played(arguments, worthStudy(start, arguments.bot(), question)));
}

ExitCode blameForReplay(const Arguments& arguments, const ProjectDiff& diff) {
    arguments.refuseAny(QList{oneFigureFlag(), allSeedsFlag()} + simulationFlags(),
                        Cli::tr("--%1 does not go with --replay."));
    const QString path = arguments.text("replay");
    const Result<std::vector<Path>> culprits = culpritsOf(wholeReplayIn(path), diff);
    if (!culprits) {
        throw DesignErrors{{culprits.problem()}, path};
    }
    if (arguments.has("json")) {
        printJson({{"culprits", pathsJson(*culprits)}});
        return ExitCode::Fine;
    }
    printLine(culprits->empty()
                  ? Cli::tr("The replay goes the same on both versions.")
                  : Cli::tr("These changes are enough to make the replay go differently:"));
    for (const Path& culprit : *culprits) {
        printLine("  " + toQt(culprit.toString()));
    }
    return ExitCode::Fine;
}

ExitCode runBlame(const Arguments& arguments) {
    const bool hasRevision = arguments.has("revision");
    if (arguments.files().size() > 1 ? hasRevision : !hasRevision && !arguments.has("set")) {
        throw UsageError{Cli::tr("blame needs two files, or one file with --revision or --set.")};
    }
    const SeedRange seeds = simulatedSeeds(arguments);
    if (hasRevision && arguments.text("revision").trimmed().isEmpty()) {
        throw badValue("revision", {}, Cli::tr("This must name a commit, such as HEAD~1."));
    }
    const QString laterFile = arguments.files().back();
    const ProjectDiff diff = diffProjects(
        hasRevision ? orRefusal(projectAtRevision(laterFile, arguments.text("revision")), laterFile)
                    : arguments.storedProject(),
        arguments.withAssignments(Arguments::projectIn(laterFile)));
    if (arguments.has("replay")) {
        return blameForReplay(arguments, diff);
    }
    const Start before = arguments.start(compile(diff.renamed));
    const Start after = startOrRefusal(compile(diff.after), before.options(), laterFile);
    const Figure figure = oneFigure(arguments, {before, after});
    mentionArrivals(arguments);
    const Study study = played(arguments, blameStudy(diff, before.options(), figure));
    return deliverStudy(arguments, settingOfBlame(study, arguments.bot(), seeds), study);
}

ExitCode runGoals(const Arguments& arguments) {
    const SeedRange seeds = simulatedSeeds(arguments);
    const auto rules = arguments.rules();
    if (rules->project.goals.empty()) {
        printError(Cli::tr("The project has no goals."));
    }
    return deliverStudy(arguments, settingOfGoals(*rules, seeds),
                        played(arguments, goalStudy(rules, chosenGoals(arguments, *rules))));
}

ExitCode coverRecordedRuns(const Arguments& arguments) {
    const QStringList files = replayFilesIn(arguments.files().mid(1));
    const auto [coverage, skipped] = coverageOfFiles(arguments.rules(), files, arguments.threads(),
                                                     consoleProgress(files.size()));
    mentionSkipped(skipped);
    if (coverage.report.runs == 0) {
        throw UsageError{Cli::tr("There is no run that could be read.")};
    }
    return deliverCoverage(arguments, {}, coverage);
}

ExitCode runCoverage(const Arguments& arguments) {
    if (arguments.files().size() > 1) {
        arguments.refuseAny(QList{flags::seeds({})} + flags::bot() + flags::startOptions(),
                            Cli::tr("--%1 is for a bot's runs, not for recorded ones."));
        return coverRecordedRuns(arguments);
    }
    const SeedRange seeds = simulatedSeeds(arguments);
    const Start start = arguments.start(arguments.rules());
    const Lab::Reports reports = *consoleLab(arguments).play(
        {.variants = {start}, .seeds = seeds, .measures = coverageMeasures()});
    return deliverCoverage(arguments,
                           Setting::of(start.rules(), start.options(), arguments.bot(), seeds),
                           {reports.front().after, unlosableFights(start.sharedRules())});
}

} // namespace

QList<Subcommand> studyCommands() {
    const QList<Flag> worthFlags = {
        {"of", Cli::tr("What to rank: pages, items, enemies, systems or matchups."), "WHAT"},
        repeatable({"id", Cli::tr("Only this one. Repeatable."), "ID"}),
        Flag("without", Cli::tr("Of pages and items: measure having none, not one more.")),
        oneFigureFlag(),
        allSeedsFlag(),
        flags::set()};
    const QList<Flag> blameFlags = {
        {"replay",
         Cli::tr("Find the changes that make this replay go differently, in place of a figure."),
         "FILE"},
        {"revision", Cli::tr("Take the earlier version of the one file from this git revision."),
         "REV"},
        repeatable({"set", Cli::tr("Change a value in the later version only. Repeatable."),
                    "PATH=VALUE"}),
        oneFigureFlag(),
        allSeedsFlag()};
    return {
        {"worth", "PROJECT", Cli::tr("Rank pages, items or enemies by what they do to a figure."),
         worthFlags + simulationFlags(), runWorth},
        {"blame", "OLD [NEW]", Cli::tr("Say which changes between two versions moved a figure."),
         blameFlags + simulationFlags(), runBlame},
        {"goals",
         "PROJECT",
         Cli::tr("Check the project's goals."),
         {goalFlag(), allSeedsFlag(), flags::set(), flags::seeds("1..1000"), flags::csv(),
          flags::threads()},
         runGoals}};
}

Subcommand coverageCommand() {
    return {"coverage", "PROJECT [RUNS...]",
            Cli::tr("List the content that a bot, or recorded runs, never exercised."),
            QList{flags::set()} + simulationFlags(), runCoverage};
}

} // namespace frostline::cli
