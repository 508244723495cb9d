#include "editor/jobs/replay_suite.h"

#include "app/cli/replay_files.h"
#include "app/cli/seed_batches.h"
#include "core/content/assignment.h"
#include "editor/files/run_file.h"
#include "editor/text/core_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {

namespace {

/// The project that the replays are tried on: `--project`, or each one's own, with `--set`. Null if
/// that is just its own.
class SuiteRules {
public:
    explicit SuiteRules(const Arguments& arguments)
        : assignments_(arguments.texts("set")),
          shared_(arguments.has("project") ? compile(arguments.withAssignments(
                                                 Arguments::projectIn(arguments.text("project"))))
                                           : nullptr) {}

    Result<std::shared_ptr<const Ruleset>> of(const Replay& replay) const {
        if (shared_ || assignments_.empty()) {
            return shared_;
        }
        Result<Project> project = replay.start.rules().project;
        for (const QString& assignment : assignments_) {
            project = project ? withAssignment(*project, assignment.toStdString()) : project;
        }
        return project ? Result(compile(*project)) : project.problem();
    }

private:
    QStringList assignments_;
    std::shared_ptr<const Ruleset> shared_;
};

} // namespace

ExitCode replaySuite(const Arguments& arguments) {
    const QStringList files = replayFilesIn(arguments.files());
    if (files.empty() || arguments.has("events") || arguments.has("until")) {
        throw UsageError{files.empty() ? Cli::tr("There are no replays there.")
                                       : Cli::tr("--events and --until are for one replay alone.")};
    }
    const SuiteRules rules(arguments);
    const SuiteResults results = runSuite(
        {files, [&](const Replay& replay) { return rules.of(replay); }, arguments.has("update")},
        arguments.threads(), consoleProgress(files.size()));
    const bool isOk = std::ranges::all_of(results, &SuiteEntry::passes);
    if (arguments.has("json")) {
        Json json = {{"ok", isOk}, {"replays", Json::array()}};
        for (const SuiteEntry& entry : results) {
            json["replays"].push_back(
                {{"file", entry.file.toStdString()},
                 {"ok", entry.passes()},
                 {"updated", entry.isUpdated},
                 {"failure", entry.passes() ? Json() : Json(entry.failure.toStdString())}});
        }
        printJson(json);
    } else {
        for (const SuiteEntry& entry : results) {
            printLine(entry.file + ": " + entry.verdict());
        }
        printLine(suiteSummary(results));
    }
    if (arguments.has("junit")) {
        arguments.exportTo(arguments.text("junit"), junitOf(results));
    }
    return isOk ? ExitCode::Fine : ExitCode::ProblemsFound;
}

} // namespace frostline::cli
