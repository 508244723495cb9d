#include "app/cli/commands.h"
#include "app/cli/seed_batches.h"
#include "core/content/project_reader.h"
#include "core/content/project_schema.h"
#include "core/content/project_writer.h"
#include "core/lab/studies/goals.h"
#include "core/lab/surveys/floor_survey.h"
#include "core/rules/unmet_content.h"
#include "editor/files/project_file.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

ExitCode createProject(const Arguments& arguments) {
    const QString file = arguments.file();
    if (QFileInfo::exists(file) || QFileInfo(file).isSymLink()) {
        throw UsageError{
            Cli::tr("%1: The file exists already, and new never overwrites.").arg(file)};
    }
    arguments.save(
        newProject(arguments.has("blank") ? ProjectTemplate::Blank : ProjectTemplate::Sample));
    if (arguments.has("json")) {
        printJson({{"ok", true}, {"file", file.toStdString()}});
    } else {
        printLine(Cli::tr("Wrote %1.").arg(file));
    }
    return ExitCode::Fine;
}

void printCheck(const Problems& problems, const FloorSurvey& survey) {
    printProblems(problems);
    if (survey.failed > survey.failures.size()) {
        printLine(
            Cli::tr("Only the first %1 failed floors are listed.").arg(survey.failures.size()));
    }
    const auto errors = std::ranges::count_if(problems, &Problem::isError);
    printLine(Cli::tr("Errors: %1. Warnings: %2. Floors checked: %3, of which failed: %4.")
                  .arg(errors)
                  .arg(std::ssize(problems) - errors)
                  .arg(survey.floors)
                  .arg(survey.failed));
}

ExitCode checkProject(const Arguments& arguments) {
    const SeedRange seeds = arguments.seeds();
    const int threads = arguments.threads();
    const auto rules = arguments.rules();
    const std::vector<int> depths = validDepths(*rules);
    FloorSurvey survey;
    if (!depths.empty()) {
        forSeedBatches(
            seeds, threads, [&](SeedRange batch) { return surveyFloors(*rules, batch, depths); },
            [&](const FloorSurvey& part) { survey.append(part); });
    }

    Problems problems = rules->problems();
    std::ranges::move(unmetContent(rules->project), std::back_inserter(problems));
    std::ranges::move(goalProblems(*rules), std::back_inserter(problems));
    for (const FloorFailure& failure : survey.failures) {
        problems.push_back(failure.problem);
    }
    if (arguments.has("json")) {
        printJson({{"ok", !hasErrors(problems)},
                   {"floors", survey.floors},
                   {"failed_floors", survey.failed},
                   {"problems", problemsJson(problems)}});
    } else {
        printCheck(problems, survey);
    }
    return hasErrors(problems) ? ExitCode::ProblemsFound : ExitCode::Fine;
}

ExitCode formatProject(const Arguments& arguments) {
    const std::string bytes = arguments.fileBytes();
    const Project project =
        arguments.withAssignments(orRefusal(readProject(bytes), arguments.file()));
    const bool differs = writeProject(project) != bytes;
    const bool rewrites = differs && !arguments.has("check");
    if (rewrites) {
        arguments.save(project);
    }
    const bool ok = rewrites || !differs;
    if (arguments.has("json")) {
        printJson({{"ok", ok}, {"changed", rewrites}});
    } else {
        const QString sentence = rewrites  ? Cli::tr("Rewrote %1.")
                                 : differs ? Cli::tr("%1 is not in canonical form.")
                                           : Cli::tr("%1 is in canonical form.");
        printLine(sentence.arg(arguments.file()));
    }
    return ok ? ExitCode::Fine : ExitCode::ProblemsFound;
}

ExitCode printSchema(const Arguments&) {
    printText(projectSchema());
    return ExitCode::Fine;
}

} // namespace

QList<Subcommand> projectCommands() {
    return {
        {"new",
         "FILE",
         Cli::tr("Write the sample project to a new file."),
         {{"blank", Cli::tr("Write the least project that plays instead.")}},
         createProject},
        {"check",
         "PROJECT",
         Cli::tr("Validate, then generate and check every depth for each seed."),
         {flags::set(), flags::seeds("1..100"), flags::threads()},
         checkProject},
        {"format",
         "PROJECT",
         Cli::tr("Rewrite the file in canonical form, with any --set applied."),
         {flags::set(),
          {"check", Cli::tr("Change nothing; exit with 1 if the file would change.")}},
         formatProject},
        {"schema", "", Cli::tr("Print the JSON Schema of a project file."), {}, printSchema},
    };
}

} // namespace frostline::cli
