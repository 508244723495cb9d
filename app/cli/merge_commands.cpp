// The commands for working together: diff, merge-project and git-setup.

#include "app/cli/commands.h"
#include "app/cli/flags.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/diff/conflict_markers.h"
#include "core/rules/validation.h"
#include "editor/files/files.h"
#include "editor/files/git.h"
#include "editor/files/project_file.h"
#include "editor/text/change_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

Json valueJson(const JsonText& text) {
    return text ? Json::parse(*text) : Json();
}

QString inOneLine(QString text) {
    constexpr qsizetype longest = 200;
    text.replace('\n', u'↵');
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

void printChange(const ChangeText& text) {
    printLine(
        QString("%1: %2 → %3").arg(text.place, inOneLine(text.before), inOneLine(text.after)));
}

Json diffJson(const ProjectDiff& diff) {
    Json json = {{"ok", diff.empty()}, {"changes", Json::array()}, {"renames", Json::array()}};
    for (const Change& change : diff.changes) {
        json["changes"].push_back({{"path", change.path.toString()},
                                   {"before", valueJson(change.before)},
                                   {"after", valueJson(change.after)}});
    }
    for (const Rename& rename : diff.renames) {
        json["renames"].push_back(
            {{"from", rename.from.toString()}, {"to", rename.to().toString()}});
    }
    return json;
}

void printDiff(const ProjectDiff& diff) {
    for (const Rename& rename : diff.renames) {
        printChange(changeText(diff, rename));
    }
    for (const Change& change : diff.changes) {
        printChange(changeText(diff, change));
    }
    printLine(diff.empty() ? Cli::tr("The two are the same.")
                           : Cli::tr("Changes: %1. Renames: %2.")
                                 .arg(diff.changes.size())
                                 .arg(diff.renames.size()));
}

ExitCode diffFiles(const Arguments& arguments) {
    const Project before = arguments.storedProject();
    const Project after = Arguments::projectIn(arguments.secondFile());
    const ProjectDiff diff = diffProjects(before, arguments.withAssignments(after));
    if (arguments.has("json")) {
        printJson(diffJson(diff));
    } else {
        printDiff(diff);
    }
    return diff.empty() ? ExitCode::Fine : ExitCode::ProblemsFound;
}

/// git gives an empty base where both sides added the project, and one with markers where their
/// common ancestors are themselves in conflict. That one serves if its conflicts do not matter.
std::optional<Project> baseOf(const Arguments& arguments, const Project& ours,
                              const Project& theirs) {
    const std::string bytes = arguments.fileBytes();
    const std::optional<MarkedSides> sides = splitAtConflictMarkers(bytes);
    if (!sides) {
        return bytes.empty() ? std::nullopt
                             : std::optional(orRefusal(readProject(bytes), arguments.file()));
    }
    const Result<Project> first = readProject(sides->ours);
    const Result<Project> second = readProject(sides->theirs);
    const auto agreeOn = [&](MergeSide winner) {
        return writeProject(mergeProjects({*first, ours, theirs}, winner).project) ==
               writeProject(mergeProjects({*second, ours, theirs}, winner).project);
    };
    return first && second && agreeOn(MergeSide::Ours) && agreeOn(MergeSide::Theirs)
               ? std::optional(*first)
               : std::nullopt;
}

void writeMerge(const QString& file, const MergeInputs& inputs, const MergedProject& merged) {
    const auto withMarkers = [&] {
        return withConflictMarkers(
            {writeProject(merged.project),
             writeProject(mergeProjects(inputs, MergeSide::Theirs).project)});
    };
    checkWritten(merged.conflicts.empty() ? saveProject(file, merged.project)
                                          : writeFileAtomically(file, withMarkers()),
                 file);
}

Json conflictsJson(const std::vector<Conflict>& conflicts) {
    Json list = Json::array();
    for (const Conflict& conflict : conflicts) {
        list.push_back({{"path", conflict.path.toString()},
                        {"base", valueJson(conflict.base)},
                        {"ours", valueJson(conflict.ours)},
                        {"theirs", valueJson(conflict.theirs)}});
    }
    return list;
}

void printConflicts(const MergeInputs& inputs, const std::vector<Conflict>& conflicts) {
    for (const Conflict& conflict : conflicts) {
        const ConflictText text = conflictText(inputs, conflict);
        printLine(Cli::tr("Conflict in %1: ours “%2”, theirs “%3”.")
                      .arg(text.place, inOneLine(text.ours), inOneLine(text.theirs)));
    }
    printLine(conflicts.empty()
                  ? Cli::tr("Merged with no conflict.")
                  : Cli::tr("Conflicts: %1. Open the project in Frostline to choose, or edit "
                            "between the markers.")
                        .arg(conflicts.size()));
}

ExitCode mergeFiles(const Arguments& arguments) {
    const QStringList files = arguments.files();
    const Project ours = orRefusal(loadProject(files[1]), files[1]);
    const Project theirs = orRefusal(loadProject(files[2]), files[2]);
    const MergeInputs inputs{baseOf(arguments, ours, theirs), ours, theirs};
    const MergedProject merged = mergeProjects(inputs, MergeSide::Ours);
    writeMerge(files[1], inputs, merged);
    const Problems problems = newProblems(merged.project, {&inputs.ours, &inputs.theirs});
    if (arguments.has("json")) {
        printJson({{"ok", merged.conflicts.empty()},
                   {"conflicts", conflictsJson(merged.conflicts)},
                   {"problems", problemsJson(problems)}});
    } else {
        printProblems(problems);
        printConflicts(inputs, merged.conflicts);
    }
    return merged.conflicts.empty() ? ExitCode::Fine : ExitCode::ProblemsFound;
}

ExitCode setUpGit(const Arguments& arguments) {
    // A file in the middle of a merge is welcome too.
    if (!splitAtConflictMarkers(arguments.fileBytes())) {
        std::ignore = arguments.storedProject();
    }
    const QString attributes =
        orRefusal(setUpGitMerging(arguments.file(), QCoreApplication::applicationFilePath()),
                  arguments.file());
    if (arguments.has("json")) {
        printJson({{"ok", true}});
    } else {
        printLine(Cli::tr("git now merges the project with Frostline. Commit %1, and run git-setup "
                          "once in every other clone.")
                      .arg(attributes));
    }
    return ExitCode::Fine;
}

} // namespace

QList<Subcommand> mergeCommands() {
    return {
        {"diff",
         "OLD NEW",
         Cli::tr("List what changed, by field, cell and entity."),
         {flags::set()},
         diffFiles},
        {"merge-project",
         "BASE OURS THEIRS",
         Cli::tr("Merge two edits of BASE into OURS, as git's merge driver."),
         {},
         mergeFiles},
        {"git-setup",
         "PROJECT",
         Cli::tr("Make the project's git repository use merge-project."),
         {},
         setUpGit},
    };
}

} // namespace frostline::cli
