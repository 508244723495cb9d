#include "app/cli/commands.h"
#include "app/cli/run_output.h"
#include "core/replay/follower.h"
#include "core/replay/recording.h"
#include "editor/files/files.h"
#include "editor/files/run_file.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

using Script = std::vector<ScriptedCommand>;
using AfterCommand = std::function<void(const Command&)>;

void warnOfAnotherStart(const QString& path, Seed recorded) {
    printError(Cli::tr("%1: warning: This was recorded on seed %2 with its own start options, "
                       "which are not the ones given. The command “replay” uses the file's.")
                   .arg(path, QString::number(recorded.value)));
}

/// A replay lends only its commands. Gives the bytes that hold those.
std::string_view commandsOfReplay(std::string_view bytes, const QString& path, const Start& start,
                                  Seed seed) {
    const Result<ReplayFile> file = readReplay(bytes);
    if (!file) {
        return bytes;
    }
    if (file->replay.seed != seed || file->replay.start.options() != start.options()) {
        warnOfAnotherStart(path, file->replay.seed);
    }
    if (!file->fault || file->fault->isError()) {
        return bytes;
    }
    printError(path + ": " + severityLine(*file->fault));
    return bytes.substr(0, file->validLength);
}

Script readScript(const QString& path, const Start& start, Seed seed) {
    const std::string bytes = orRefusal(readFile(path, maxRunBytes), path);
    return orRefusal(readCommands(commandsOfReplay(bytes, path, start, seed), start.rules()), path);
}

/// Stops at the first command that is refused.
Result<Outcome> playScript(Game& game, const Script& script, EventLog& log,
                           const AfterCommand& afterCommand) {
    for (const auto& [command, line] : script) {
        if (const std::optional<Refusal> refusal = game.apply(command, log)) {
            return refusalProblem(game, command, *refusal, line);
        }
        afterCommand(command);
    }
    return game.state().outcome;
}

void refuseConflicts(const Arguments& arguments) {
    if (arguments.has("commands") &&
        (arguments.has("bot") || arguments.has("skill") || arguments.has("ignore"))) {
        throw UsageError{Cli::tr("Give either --bot or --commands, not both.")};
    }
    const QString record = arguments.text("record");
    if (QFileInfo(record).isFile() && QFileInfo(record) == QFileInfo(arguments.text("commands"))) {
        throw UsageError{Cli::tr("--record needs another file than --commands.")};
    }
    if (QFileInfo(record).isFile() && QFileInfo(record).size() > 0 && !loadReplay(record)) {
        throw UsageError{
            Cli::tr("--record: “%1” exists and is not a replay, so it is left alone.").arg(record)};
    }
}

void printResult(const Arguments& arguments, const Game& game, const Result<Outcome>& outcome) {
    const Outcome shown = outcome ? *outcome : game.state().outcome;
    if (!outcome) {
        printError((arguments.has("commands") ? arguments.text("commands") : arguments.file()) +
                   ": " + severityLine(outcome.problem()));
    }
    if (arguments.has("events")) {
        return;
    }
    if (!arguments.has("json")) {
        printRun(game, shown);
        return;
    }
    Json result = runJson(game, shown);
    if (!outcome) {
        result.update({{"ok", false}, {"problems", problemsJson({outcome.problem()})}});
    }
    printJson(result);
}

ExitCode playRun(const Arguments& arguments) {
    const Seed seed = arguments.seed();
    const BotSettings bot = arguments.bot();
    refuseConflicts(arguments);
    const Start start = arguments.start(arguments.rules()).forSeed(seed);
    const bool isScripted = arguments.has("commands");
    const Script script =
        isScripted ? readScript(arguments.text("commands"), start, seed) : Script();

    EventLog log = arguments.has("events") ? EventLog() : EventLog::silent();
    Result<Game> game = Game::begin(start, seed, log);
    if (!game) {
        throw DesignErrors{{game.problem()}};
    }
    printText(takeEventLines(log, start.rules(), seed));
    std::optional<Recording> recording;
    if (arguments.has("record")) {
        recording.emplace(start, *game,
                          RunLabel{.program = FROSTLINE_VERSION,
                                   .bot = std::string(isScripted ? "" : keyOf(bot.kind))});
    }
    const AfterCommand afterCommand = [&](const Command& command) {
        printText(takeEventLines(log, start.rules(), seed));
        if (recording) {
            recording->addCommand(command, *game);
        }
    };
    const Result<Outcome> outcome = isScripted ? playScript(*game, script, log, afterCommand)
                                               : playOut(*game, bot, log, afterCommand);

    if (recording && outcome) {
        checkWritten(saveReplay(arguments.text("record"), recording->replay()),
                     arguments.text("record"));
    }
    printResult(arguments, *game, outcome);
    return outcome ? ExitCode::Fine : ExitCode::ProblemsFound;
}

} // namespace

Subcommand playCommand() {
    const QList<Flag> own = {
        flags::seed(),
        {"commands", Cli::tr("Play these commands, one JSON object a line, in place of a bot."),
         "FILE"},
        {"record", Cli::tr("Save the run as a replay, such as run.frostrun."), "FILE"}};
    return {"play", "PROJECT", Cli::tr("Play one run, by a bot or from a file of commands."),
            own + flags::bot() + flags::startOptions() + QList{flags::set(), flags::events()},
            playRun};
}

} // namespace frostline::cli
