#include "app/cli/exchange.h"
#include "core/base/words.h"
#include "core/content/project_writer.h"
#include "core/rules/validation.h"
#include "editor/exchange/sheets/sheet_file.h"
#include "editor/files/files.h"
#include "editor/files/overwrite_guard.h"
#include "editor/text/core_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

constexpr ProblemKind noSuchTable{"bad_usage", FROSTLINE_TR("--table: “%1” is not one of: %2.")};

SheetTable tableOf(const Arguments& arguments) {
    const std::string word = arguments.text("table").toStdString();
    if (const auto table = enumFromKey<SheetTable>(word)) {
        return *table;
    }
    throw unknownWord(noSuchTable, {word, join(keysOf(namesOf(SheetTable{})), ", ")},
                      keysOf(namesOf(SheetTable{})));
}

SheetChanges readTable(const Arguments& arguments, const Project& project, SheetTable table) {
    const QString file = arguments.secondFile();
    const QString encoding = arguments.has("encoding") ? arguments.text("encoding") : "UTF-8";
    const std::string bytes = orRefusal(readFile(file), file);
    Result<SheetChanges> changes = importSheet(project, table, bytes, encoding.toStdString());
    if (!changes) {
        throw UsageError{file + ": " + sheetProblemLine(changes.problem())};
    }
    return *std::move(changes);
}

Json changesJson(const SheetChanges& changes, const Problems& problems) {
    Json json = {
        {"created", Json::array()}, {"changes", Json::array()}, {"warnings", Json::array()}};
    for (const Path& row : changes.addedRows) {
        json["created"].push_back(row.toString());
    }
    for (const CellChange& change : changes.cells) {
        json["changes"].push_back({{"path", change.path().toString()},
                                   {"before", change.before},
                                   {"after", change.after}});
    }
    for (const Problem& warning : changes.warnings) {
        json["warnings"].push_back({{"code", warning.kind.code},
                                    {"row", warning.place.line},
                                    {"message", sheetProblemLine(warning).toStdString()}});
    }
    json["problems"] = problemsJson(problems);
    return json;
}

QString cellInOneLine(const std::string& cell) {
    return toQt(Json(cell).dump());
}

void printChanges(const SheetChanges& changes) {
    for (const Path& row : changes.addedRows) {
        printLine(Cli::tr("%1: new").arg(toQt(row.toString())));
    }
    for (const CellChange& change : changes.cells) {
        printLine(QString("%1: %2 → %3")
                      .arg(toQt(change.path().toString()), cellInOneLine(change.before),
                           cellInOneLine(change.after)));
    }
    for (const Problem& warning : changes.warnings) {
        printLine(labelText(Severity::Warning).toLower() + ": " + sheetProblemLine(warning));
    }
}

} // namespace

ExitCode exportTable(const Arguments& arguments) {
    const SheetTable table = tableOf(arguments);
    const Project project = arguments.project();
    const QString file = arguments.secondFile();
    checkWritten(writeExport(file, exportSheet(project, table), {arguments.file()}), file);
    if (arguments.has("json")) {
        printJson({{"ok", true},
                   {"table", keyOf(table)},
                   {"rows", Sheet(table).rows(project).size()},
                   {"files", Json::array({file.toStdString()})}});
    } else {
        printLine(Cli::tr("Wrote %1.").arg(file));
    }
    return ExitCode::Fine;
}

ExitCode importTable(const Arguments& arguments) {
    const SheetTable table = tableOf(arguments);
    const Project stored = arguments.storedProject();
    const SheetChanges changes = readTable(arguments, arguments.withAssignments(stored), table);
    const Problems problems = problemsOfEdit(stored, changes.project);
    const bool differs = writeProject(changes.project) != writeProject(stored);
    const bool isDryRun = arguments.has("dry-run");
    if (differs && !isDryRun) {
        arguments.save(changes.project);
    }
    if (arguments.has("json")) {
        Json json = {
            {"ok", true}, {"table", keyOf(table)}, {"changed", differs}, {"dry_run", isDryRun}};
        json.update(changesJson(changes, problems));
        printJson(json);
        return ExitCode::Fine;
    }
    printChanges(changes);
    printProblems(problems);
    const QString sentence = !differs ? Cli::tr("The table is the same in %1, which is unchanged.")
                             : isDryRun ? Cli::tr("The table can be imported. %1 is unchanged.")
                                        : Cli::tr("Imported the table into %1.");
    printLine(sentence.arg(arguments.file()));
    return ExitCode::Fine;
}

} // namespace frostline::cli
