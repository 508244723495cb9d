#include "app/cli/replay_files.h"
#include "core/content/assignment.h"
#include "core/replay/comparison.h"
#include "editor/files/run_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <nlohmann/json.hpp>

namespace frostline::cli {

namespace {

/// What became of one replay of a suite.
struct SuiteEntry {
    QString file;
    /// Empty if it passes.
    QString failure;
    bool isUpdated = false;
};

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

QString failureOf(const Replay& replay, const std::shared_ptr<const Ruleset>& rules) {
    if (!rules) {
        EventLog log = EventLog::silent();
        const Result<Verification> verified = verify(replay, log);
        return !verified              ? problemLine(verified.problem())
               : verified->divergence ? problemLine(verified->divergence->problem)
                                      : QString();
    }
    const Result<Comparison> tried = tryOn(replay, rules);
    if (!tried || tried->isSame()) {
        return tried ? QString() : problemLine(tried.problem());
    }
    if (tried->events && tried->events->refusal) {
        return Cli::tr("Command %1 is refused: %2")
            .arg(commandAt(tried->events->position))
            .arg(problemMessage(*tried->events->refusal));
    }
    return tried->events
               ? Cli::tr("The events differ at command %1.").arg(commandAt(tried->events->position))
               : Cli::tr("The state differs after command %1.")
                     .arg(commandAt(tried->state->position));
}

/// Leaves the file alone unless every command is still accepted.
void recordAgain(SuiteEntry& entry, const Replay& replay,
                 const std::shared_ptr<const Ruleset>& rules) {
    const Result<Replay> fresh =
        rerecord(replay, replay.length(), rules ? rules : replay.start.sharedRules(), replay.label);
    if (fresh && fresh->length() < replay.length()) {
        entry.failure =
            Cli::tr("Only %1 of its %2 commands are still accepted, so it is left alone.")
                .arg(fresh->length())
                .arg(replay.length());
    } else if (fresh) {
        const std::optional<Problem> problem = saveReplay(entry.file, *fresh);
        entry = {entry.file, problem ? problemLine(*problem) : QString(), !problem};
    }
}

SuiteEntry entryFor(const QString& path, const SuiteRules& suiteRules, bool updates) {
    const Result<ReplayFile> file = loadReplay(path);
    if (!file || (file->fault && file->fault->isError())) {
        return {path, problemLine(file ? *file->fault : file.problem())};
    }
    const Result<std::shared_ptr<const Ruleset>> rules = suiteRules.of(file->replay);
    SuiteEntry entry{path, rules ? failureOf(file->replay, *rules) : problemLine(rules.problem())};
    if (updates && rules && !entry.failure.isEmpty()) {
        recordAgain(entry, file->replay, *rules);
    }
    return entry;
}

std::string junitOf(const QList<SuiteEntry>& entries, qsizetype failures) {
    // XML has no way to write these.
    static const QRegularExpression controls("[\\x00-\\x1f\\x{fffe}\\x{ffff}]");
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "replays");
    xml.writeAttribute("tests", QString::number(entries.size()));
    xml.writeAttribute("failures", QString::number(failures));
    for (SuiteEntry entry : entries) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "replays");
        xml.writeAttribute("name", entry.file.replace(controls, " "));
        if (!entry.failure.isEmpty()) {
            xml.writeEmptyElement("failure");
            xml.writeAttribute("message", entry.failure.replace(controls, " "));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace

ExitCode replaySuite(const Arguments& arguments) {
    const QStringList files = replayFilesIn(arguments.files());
    if (files.empty() || arguments.has("events") || arguments.has("until")) {
        throw UsageError{files.empty() ? Cli::tr("There are no replays there.")
                                       : Cli::tr("--events and --until are for one replay alone.")};
    }
    const SuiteRules rules(arguments);
    const bool updates = arguments.has("update");
    QList<SuiteEntry> entries;
    forEachFile(
        files, arguments.threads(), progressThrough(files),
        [&](const QString& path) { return entryFor(path, rules, updates); },
        [&](const QString&, const SuiteEntry& entry) { entries << entry; });

    const qsizetype failures = std::ranges::count_if(
        entries, [](const SuiteEntry& entry) { return !entry.failure.isEmpty(); });
    if (arguments.has("json")) {
        Json json = {{"ok", failures == 0}, {"replays", Json::array()}};
        for (const auto& [file, failure, isUpdated] : entries) {
            json["replays"].push_back(
                {{"file", file.toStdString()},
                 {"ok", failure.isEmpty()},
                 {"updated", isUpdated},
                 {"failure", failure.isEmpty() ? Json() : Json(failure.toStdString())}});
        }
        printJson(json);
    } else {
        for (const auto& [file, failure, isUpdated] : entries) {
            printLine(file + ": " +
                      (isUpdated           ? Cli::tr("Recorded again.")
                       : failure.isEmpty() ? Cli::tr("It plays as recorded.")
                                           : failure));
        }
        printLine(Cli::tr("Replays that fail: %1 of %2.").arg(failures).arg(entries.size()));
    }
    if (arguments.has("junit")) {
        arguments.exportTo(arguments.text("junit"), junitOf(entries, failures));
    }
    return failures == 0 ? ExitCode::Fine : ExitCode::ProblemsFound;
}

} // namespace frostline::cli
