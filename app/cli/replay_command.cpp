#include "app/cli/commands.h"
#include "app/cli/replay_files.h"
#include "app/cli/run_output.h"
#include "core/effects/dotted_condition.h"
#include "core/lab/replays/run_watch.h"
#include "core/replay/comparison.h"
#include "core/replay/event_json.h"
#include "core/replay/follower.h"
#include "editor/files/run_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/replay_text.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

/// What became of a replay, on its own project or on another.
struct Report {
    Game game;
    Problems problems;
    /// The first position that is not as recorded.
    std::optional<int> divergence;
    std::optional<StateDifference> state;
    std::optional<EventDifference> events;

    std::optional<Problem> refusal;
    /// Of a replay that has expectations, which then stand in for its hashes.
    std::optional<ExpectationCheck> expectations;

    bool isOk() const {
        return (expectations ? expectations->isMet() : !divergence) && !hasErrors(problems);
    }
};

QString placeOf(const Replay& replay, int position) {
    return position == 0
               ? Cli::tr("at the start")
               : Cli::tr("after %1 commands (line %2)").arg(position).arg(replay.lineAt(position));
}

Report verifyOnItsOwn(const Replay& replay, bool printsEvents) {
    EventLog log = printsEvents ? EventLog() : EventLog::silent();
    const Result<Verification> verified = verify(replay, log, [&](const Game& game) {
        printText(takeEventLines(log, game.rules(), replay.seed));
        return true;
    });
    if (!verified) {
        throw DesignErrors{{verified.problem()}};
    }
    Report report{verified->game};
    if (verified->divergence) {
        report.problems = {verified->divergence->problem};
        report.divergence = verified->divergence->position;
    }
    return report;
}

void printEventsOn(const Replay& replay, const std::shared_ptr<const Ruleset>& rules) {
    EventLog log;
    Result<Follower> run = Follower::begin(replay, rules, log);
    do {
        printText(takeEventLines(log, *rules, replay.seed));
    } while (run && run->game().state().commands < replay.length() && run->step(log));
}

Report tryOnAnother(const Replay& replay, const Arguments& arguments) {
    const QString path = arguments.text("project");
    const Project project =
        arguments.has("project") ? Arguments::projectIn(path) : replay.start.rules().project;
    const std::shared_ptr<const Ruleset> rules = compile(arguments.withAssignments(project));
    const Result<Comparison> tried = tryOn(replay, rules);
    if (!tried) {
        Report own = verifyOnItsOwn(replay, false);
        return own.divergence ? own : throw DesignErrors{{tried.problem()}};
    }
    if (arguments.has("events")) {
        printEventsOn(replay, rules);
    }
    Report report{.game = tried->game,
                  .state = tried->state,
                  .events = tried->events,
                  .refusal = tried->refusal};
    if (!tried->isSame()) {
        report.divergence = std::min(tried->state ? tried->state->position : INT_MAX,
                                     tried->events ? tried->events->position : INT_MAX);
    }
    return report;
}

Json placeJson(const Replay& replay, int position) {
    return {{"command", commandAt(position)},
            {"at_start", position == 0},
            {"line", replay.lineAt(position)}};
}

Json stateJson(const Replay& replay, const StateDifference& difference) {
    Json json = placeJson(replay, difference.position);
    for (const FieldDifference& field : difference.fields) {
        json["fields"].push_back(
            {{"path", field.path.toString()},
             {"name", fieldText(field, replay.start.rules().project).name.toStdString()},
             {"recorded", Json::parse(field.before)},
             {"now", Json::parse(field.after)}});
    }
    return json;
}

Json eventsJson(const Replay& replay, const Report& report) {
    const auto eventOn = [&](const std::optional<LoggedEvent>& event, const Ruleset& rules) {
        return event ? eventObject(*event, rules, replay.seed) : Json();
    };
    const EventDifference& difference = *report.events;
    Json json = placeJson(replay, difference.position);
    json["recorded"] = eventOn(difference.recorded, replay.start.rules());
    json["now"] = eventOn(difference.tried, report.game.rules());
    json["refusal"] = difference.refusal ? problemsJson({*difference.refusal}).front() : Json();
    return json;
}

Json expectationsJson(const Replay& replay, const std::optional<ExpectationCheck>& check) {
    Json list = Json::array();
    for (std::size_t index = 0; check && index < check->findings.size(); ++index) {
        const ExpectationCheck::Finding& finding = check->findings[index];
        list.push_back(
            {{keyOf(replay.expectations[index].demand), replay.expectations[index].condition},
             {"ok", finding.standing == ExpectationCheck::Standing::Met},
             {"reached_at", finding.position ? Json(commandAt(*finding.position)) : Json()}});
    }
    return list;
}

Json reportJson(const Replay& replay, const Report& report) {
    Json json = {{"ok", report.isOk()}};
    json.update(runJson(report.game, report.game.state().outcome));
    json["diverged_at"] = report.divergence ? Json(commandAt(*report.divergence)) : Json();
    json["state_difference"] = report.state ? stateJson(replay, *report.state) : Json();
    json["event_difference"] = report.events ? eventsJson(replay, report) : Json();
    json["refusal"] = report.refusal ? problemsJson({*report.refusal}).front() : Json();
    json["expectations"] = expectationsJson(replay, report.expectations);
    json["notes"] = Json::array();
    for (const ReplayNote& note : replay.notes) {
        json["notes"].push_back({{"commands", note.position}, {"text", note.text}});
    }
    json["problems"] = problemsJson(report.problems);
    return json;
}

void printStateDifference(const Replay& replay, const StateDifference& difference) {
    constexpr std::size_t mostFields = 20;
    printLine(Cli::tr("The state first differs %1:").arg(placeOf(replay, difference.position)));
    const std::size_t shown = std::min(mostFields, difference.fields.size());
    for (const FieldDifference& field : std::span(difference.fields).first(shown)) {
        const FieldText text = fieldText(field, replay.start.rules().project);
        printLine("  " +
                  Cli::tr("%1: recorded %2, now %3").arg(text.name, text.recorded, text.now));
    }
    if (shown < difference.fields.size()) {
        printLine("  " + Cli::tr("--json lists all %1 fields.").arg(difference.fields.size()));
    }
}

void printEventDifference(const Replay& replay, const Report& report) {
    if (!report.events->refusal) {
        printLine(
            Cli::tr("The events first differ %1:").arg(placeOf(replay, report.events->position)));
        for (const QString& sentence :
             differenceText(*report.events, replay, report.game.rules())) {
            printLine("  " + sentence);
        }
    }
    if (report.refusal) {
        printLine(refusalText(replay, report.game, *report.refusal));
    }
}

void printReport(const Replay& replay, const Report& report) {
    printRun(report.game, report.game.state().outcome);
    for (const ReplayNote& note : replay.notes) {
        printLine(Cli::tr("Note after %1 commands: %2")
                      .arg(QString::number(note.position), toQt(note.text).simplified()));
    }
    if (report.state) {
        printStateDifference(replay, *report.state);
    }
    if (report.events) {
        printEventDifference(replay, report);
    } else if (report.state) {
        printLine(Cli::tr("The events are the same throughout."));
    } else {
        printLine(report.divergence || hasErrors(report.problems)
                      ? Cli::tr("It plays as recorded only this far.")
                      : Cli::tr("It plays as recorded."));
    }
    if (report.expectations) {
        printLine(expectationLines(replay, *report.expectations).join('\n'));
    }
}

ExitCode replayUntil(const Arguments& arguments) {
    if (arguments.has("project") || arguments.has("set") || arguments.has("events")) {
        throw UsageError{Cli::tr("--until does not go with --project, --set or --events.")};
    }
    const Replay replay = wholeReplayIn(arguments.file());
    const Result<std::optional<int>> found =
        firstPositionWhere(replay, arguments.text("until").toStdString());
    if (!found && found.problem().kind.code == badCondition) {
        throw UsageError{"--until: " + problemLine(found.problem())};
    }
    const std::optional<int> position = found ? *found : throw DesignErrors{{found.problem()}};
    if (arguments.has("json")) {
        printJson({{"ok", position.has_value()},
                   {"reached_at", position ? Json(commandAt(*position)) : Json()},
                   {"at_start", position == 0}});
    } else if (position) {
        printLine(Cli::tr("It first holds %1, which is command %2 for “cut”.")
                      .arg(placeOf(replay, *position))
                      .arg(commandAt(*position)));
    } else {
        printLine(Cli::tr("The condition never holds in this replay."));
    }
    return position ? ExitCode::Fine : ExitCode::ProblemsFound;
}

ExitCode replayRun(const Arguments& arguments) {
    if (arguments.files().size() > 1 || QFileInfo(arguments.file()).isDir() ||
        arguments.has("junit") || arguments.has("update")) {
        return replaySuite(arguments);
    }
    if (arguments.has("until")) {
        return replayUntil(arguments);
    }
    const ReplayFile file = orRefusal(loadReplay(arguments.file()), arguments.file());
    Report report = arguments.has("project") || arguments.has("set")
                        ? tryOnAnother(file.replay, arguments)
                        : verifyOnItsOwn(file.replay, arguments.has("events"));
    if (!file.replay.expectations.empty()) {
        const Result<ExpectationCheck> check =
            checkExpectations(file.replay, report.game.sharedRules());
        report.expectations = check ? *check : throw DesignErrors{{check.problem()}};
    }
    if (file.fault) {
        report.problems.push_back(*file.fault);
    }
    for (const Problem& problem : report.problems) {
        printError(arguments.file() + ": " + severityLine(problem));
    }
    if (!arguments.has("events")) {
        arguments.has("json") ? printJson(reportJson(file.replay, report))
                              : printReport(file.replay, report);
    }
    return report.isOk() ? ExitCode::Fine : ExitCode::ProblemsFound;
}

} // namespace

Subcommand replayCommand() {
    return {
        "replay",
        "RUNS...",
        Cli::tr("Verify replays, or try them on another project."),
        {{"project", Cli::tr("Try it on this project, and show the first differences."), "P"},
         flags::set(),
         flags::events(),
         {"until", Cli::tr("Find the first command after which this condition holds."), "COND"},
         {"junit", Cli::tr("Also write the results to this file, as JUnit XML."), "FILE"},
         Flag("update",
              Cli::tr("Record again those that differ, if all their commands are still accepted.")),
         flags::threads()},
        replayRun};
}

} // namespace frostline::cli
