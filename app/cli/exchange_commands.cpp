#include "app/cli/commands.h"
#include "app/cli/sheet_commands.h"
#include "core/base/words.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/rules/validation.h"
#include "editor/io/level_file.h"
#include "editor/io/project_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

using tiled::TileMapping;

constexpr ProblemKind noSuchLevel{"unknown_id",
                                  FROSTLINE_TR("Core", "The project has no level “%1”.")};

template <class Value>
Value orRefusal(Result<Value> result, const QString& file) {
    return result ? *std::move(result) : throw badFile(file, result.problem());
}

std::string levelId(const Arguments& arguments) {
    return arguments.text("level").toStdString();
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        printLine(severityLine(problem));
    }
}

ExitCode exportLevel(const Arguments& arguments) {
    const std::string id = levelId(arguments);
    const Project project = arguments.project(arguments.fileBytes());
    if (!project.levels.find(id)) {
        throw arguments.badFile(
            {.kind = noSuchLevel,
             .arguments = {id},
             .suggestion = nearestWord(id, Node(project).child("levels").keys())});
    }
    const QString file = arguments.secondFile();
    const ExportedLevel exported =
        orRefusal(writeLevelFile(project, id, file, arguments.file()), file);
    if (arguments.has("json")) {
        Json files = Json::array();
        for (const QString& written : exported.files) {
            files.push_back(written.toStdString());
        }
        printJson({{"ok", true},
                   {"level", id},
                   {"files", files},
                   {"warnings", problemsJson(exported.warnings)}});
        return ExitCode::Fine;
    }
    printProblems(exported.warnings);
    for (const QString& written : exported.files) {
        printLine(Cli::tr("Wrote %1.").arg(written));
    }
    return ExitCode::Fine;
}

TileMapping mappingFor(const Arguments& arguments, const LevelSource& source) {
    const bool isMap = std::holds_alternative<tiled::Map>(source);
    if (arguments.has("map") && !isMap) {
        throw UsageError{Cli::tr("--map is for Tiled maps, and this is a text level.")};
    }
    TileMapping mapping;
    for (const QString& text : arguments.texts("map")) {
        mapping.push_back(orRefusal(tiled::parseMappingRule(text), "--map " + text));
    }
    return mapping;
}

Problems designProblems(const Project& project, const std::string& id) {
    Problems problems = Validation(project).problems();
    std::erase_if(problems, [&](const Problem& problem) {
        const bool usesLevel =
            problem.path.size() > 2 && problem.path[0] == "zones" && problem.path.back() == id;
        return !usesLevel && !problem.path.startsWith({"levels", id});
    });
    return problems;
}

/// What an import did, or would do.
struct ImportReport {
    std::string id;
    tiled::ImportedLevel imported;
    Problems problems;
    bool creates = false;
    bool differs = false;
    bool isDryRun = false;
};

Json reportJson(const ImportReport& report) {
    Json unmapped = Json::array();
    for (const tiled::Unmapped& each : report.imported.unmapped) {
        unmapped.push_back({{"what", each.rule.subjectText().toStdString()},
                            {"cells", each.cells},
                            {"objects", each.objects}});
    }
    return {{"ok", true},
            {"level", report.id},
            {"created", report.creates},
            {"changed", report.differs},
            {"dry_run", report.isDryRun},
            {"rows", report.imported.level.rows},
            {"unmapped", unmapped},
            {"warnings", problemsJson(report.imported.warnings)},
            {"problems", problemsJson(report.problems)}};
}

void printReport(const ImportReport& report, const QString& projectFile) {
    if (report.isDryRun) {
        printText(join(report.imported.level.rows, "\n") + '\n');
        for (const tiled::Unmapped& each : report.imported.unmapped) {
            printLine(Cli::tr("Unmapped: %1. Cells: %2. Objects: %3.")
                          .arg(each.rule.subjectText(), QString::number(each.cells),
                               QString::number(each.objects)));
        }
    }
    printProblems(report.imported.warnings);
    printProblems(report.problems);
    const QString sentence =
        !report.differs   ? Cli::tr("The level %1 is the same in %2, which is unchanged.")
        : report.isDryRun ? Cli::tr("The level %1 can be imported. %2 is unchanged.")
        : report.creates  ? Cli::tr("Added the level %1 to %2.")
                          : Cli::tr("Replaced the level %1 in %2.");
    printLine(sentence.arg(toQt(report.id), projectFile));
}

ExitCode importLevel(const Arguments& arguments) {
    const std::string id = levelId(arguments);
    const Project stored = orRefusal(readProject(arguments.fileBytes()), arguments.file());
    Project project = arguments.withAssignments(stored);
    const std::shared_ptr<const Level> existing = project.levels.find(id);
    if (const auto problem = existing ? std::nullopt : newIdProblem(project, {"levels"}, id)) {
        throw UsageError{"--level: " + problemMessage(*problem)};
    }
    const QString file = arguments.secondFile();
    const LevelSource source = orRefusal(readLevelFile(file), file);
    ImportReport report{
        .id = id,
        .imported =
            orRefusal(importedLevel(source, mappingFor(arguments, source), existing.get()), file),
        .creates = !existing,
        .isDryRun = arguments.has("dry-run")};
    project.levels.edit(id) = report.imported.level;
    report.problems = designProblems(project, id);
    report.differs = writeProject(project) != writeProject(stored);
    if (report.differs && !report.isDryRun) {
        if (const std::optional<Problem> problem = saveProject(arguments.file(), project)) {
            throw arguments.badFile(*problem);
        }
    }
    if (arguments.has("json")) {
        printJson(reportJson(report));
    } else {
        printReport(report, arguments.file());
    }
    return ExitCode::Fine;
}

/// Whether it is a table that is wanted, rather than a level.
bool isForTable(const Arguments& arguments) {
    if (arguments.has("table") == arguments.has("level")) {
        throw UsageError{Cli::tr("Give either --table or --level.")};
    }
    return arguments.has("table");
}

ExitCode exportEither(const Arguments& arguments) {
    return isForTable(arguments) ? exportTable(arguments) : exportLevel(arguments);
}

ExitCode importEither(const Arguments& arguments) {
    const bool isTable = isForTable(arguments);
    if (arguments.has(isTable ? "map" : "encoding")) {
        throw UsageError{isTable ? Cli::tr("--map is for Tiled maps, not for tables.")
                                 : Cli::tr("--encoding is for tables, not for levels.")};
    }
    return isTable ? importTable(arguments) : importLevel(arguments);
}

} // namespace

QList<Subcommand> exchangeCommands() {
    const QCommandLineOption table("table", Cli::tr("enemies, intents, pages or items."), "TABLE");
    return {
        {"export",
         "PROJECT FILE",
         Cli::tr("Write a table as CSV, or a level as a Tiled map (.tmx, .tmj) or text (.txt)."),
         {flags::set(), table, {"level", Cli::tr("The level or vault to write."), "ID"}},
         exportEither},
        {"import",
         "PROJECT FILE",
         Cli::tr("Read a CSV table, a Tiled map or a text level into the project."),
         {flags::set(),
          table,
          {"encoding", Cli::tr("The table's encoding, such as Shift_JIS. By default UTF-8."),
           "NAME"},
          {"level", Cli::tr("The level to add or replace."), "ID"},
          {"map",
           Cli::tr("What tiles become, such as dungeon:12=wall. WHAT is TILESET:ID, "
                   "TILESET:FIRST..LAST, class:NAME, empty or other. TILE is wall, floor, door, "
                   "chasm, start, stairs, key_a, lock_a and so on, keep or ignore. Repeatable."),
           "WHAT=TILE"},
          {"dry-run",
           Cli::tr(
               "Change nothing; show the changed cells, or the level and its unmapped tiles.")}},
         importEither},
    };
}

} // namespace frostline::cli
