#include "app/cli/exchange.h"
#include "core/base/words.h"
#include "core/content/project_writer.h"
#include "core/rules/validation.h"
#include "editor/exchange/level_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

using tiled::TileMapping;

constexpr ProblemKind noSuchLevel{"unknown_id", FROSTLINE_TR("The project has no level “%1”.")};

std::string levelId(const Arguments& arguments) {
    return arguments.text("level").toStdString();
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

Json importJson(const ImportReport& report) {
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

void printImport(const ImportReport& report, const QString& projectFile) {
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

} // namespace

ExitCode exportLevel(const Arguments& arguments) {
    const std::string id = levelId(arguments);
    const Project project = arguments.project();
    if (!project.levels.find(id)) {
        throw badFile(arguments.file(),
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

ExitCode importLevel(const Arguments& arguments) {
    const std::string id = levelId(arguments);
    const Project stored = arguments.storedProject();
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
        arguments.save(project);
    }
    if (arguments.has("json")) {
        printJson(importJson(report));
    } else {
        printImport(report, arguments.file());
    }
    return ExitCode::Fine;
}

} // namespace frostline::cli
