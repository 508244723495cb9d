#include "app/cli/commands.h"
#include "editor/text/language.h"

#include <nlohmann/json.hpp>

#include <csignal>

namespace frostline::cli {
namespace {

constexpr ProblemKind noSuchCommand{"bad_usage",
                                    FROSTLINE_TR("There is no command “%1”; --help lists them.")};
constexpr ProblemKind noSuchOption{"bad_usage", FROSTLINE_TR("%2 has no option %1.")};

QString overview(const QList<Subcommand>& commands) {
    constexpr int nameWidth = 15;
    QStringList lines = {Cli::tr("Usage: frostline-cli COMMAND FILE [options]"), ""};
    for (const Subcommand& command : commands) {
        lines << "  " + command.name.leftJustified(nameWidth) + command.summary;
    }
    lines << "" << Cli::tr("frostline-cli COMMAND --help lists a command's options.")
          << Cli::tr("Exit codes: 0 fine, 1 problems found, 2 bad usage or an unreadable file.");
    return lines.join('\n');
}

const Subcommand& commandNamed(const QString& name, const QList<Subcommand>& commands) {
    std::vector<std::string> names;
    for (const Subcommand& command : commands) {
        if (command.name == name) {
            return command;
        }
        names.push_back(command.name.toStdString());
    }
    throw unknownWord(noSuchCommand, {name.toStdString()}, names);
}

/// After the file, `--enemy a b` is short for `--enemy a --enemy b`, and likewise for `--at`.
QStringList withListsSpelledOut(QStringList words) {
    const bool fileComesFirst = words.size() > 1 && !words[1].startsWith('-');
    for (qsizetype index = 2; fileComesFirst && index + 2 < words.size(); ++index) {
        const QString flag = words[index];
        if ((flag == "--enemy" || flag == "--at") && !words[index + 2].startsWith('-')) {
            words.insert(index + 2, flag);
        }
    }
    return words;
}

void parse(QCommandLineParser& parser, const Subcommand& command, const QStringList& words) {
    parser.setApplicationDescription(command.summary);
    if (!command.files.isEmpty()) {
        parser.addPositionalArgument(command.files,
                                     command.files.contains(' ') ? Cli::tr("The files.")
                                                                 : Cli::tr("The file."),
                                     command.name + ' ' + command.files);
    }
    for (const Flag& flag : command.flags) {
        parser.addOption(flag);
    }
    parser.addOption({"json", Cli::tr("Print the result as one JSON value.")});
    parser.addOption({{"h", "help"}, Cli::tr("Print this help.")});
    if (parser.parse(withListsSpelledOut(words))) {
        return;
    }
    const QStringList unknown = parser.unknownOptionNames();
    if (unknown.isEmpty()) {
        throw UsageError{parser.errorText()};
    }
    std::vector<std::string> known = {"--json", "--help"};
    for (const Flag& flag : command.flags) {
        known.push_back("--" + flag.names().front().toStdString());
    }
    const QString flag = (unknown.front().size() > 1 ? "--" : "-") + unknown.front();
    throw unknownWord(noSuchOption, {flag.toStdString(), command.name.toStdString()}, known);
}

void refuseRepeats(const QCommandLineParser& parser, const Subcommand& command) {
    for (const Flag& flag : command.flags) {
        const QString name = flag.names().front();
        if (!flag.isRepeatable && parser.optionNames().count(name) > 1) {
            throw UsageError{Cli::tr("--%1 is given more than once.").arg(name)};
        }
    }
}

void checkFileCount(const Subcommand& command, const QStringList& files) {
    const QStringList wanted = command.files.split(' ', Qt::SkipEmptyParts);
    if (wanted.isEmpty() && !files.isEmpty()) {
        throw UsageError{Cli::tr("%1 takes no file.").arg(command.name)};
    }
    if (files.size() < wanted.size() && !wanted[files.size()].startsWith('[')) {
        throw UsageError{Cli::tr("%1 needs a file: %2.").arg(command.name, wanted[files.size()])};
    }
    if (files.size() > wanted.size() && !wanted.back().contains("...")) {
        const QString sentence =
            wanted.size() == 1   ? Cli::tr("%1 takes one file, so “%2” is one word too many.")
            : wanted.size() == 2 ? Cli::tr("%1 takes two files, so “%2” is one word too many.")
                                 : Cli::tr("%1 takes three files, so “%2” is one word too many.");
        throw UsageError{sentence.arg(command.name, files[wanted.size()])};
    }
}

ExitCode runCommand(const Subcommand& command, const QStringList& words) {
    QCommandLineParser parser;
    parse(parser, command, words);
    if (parser.isSet("help")) {
        printText(parser.helpText().toStdString());
        return ExitCode::Fine;
    }
    refuseRepeats(parser, command);
    const QStringList files = parser.positionalArguments();
    checkFileCount(command, files);
    try {
        return command.run(Arguments(parser, command.flags));
    } catch (const DesignErrors& errors) {
        for (const Problem& problem : errors.problems) {
            printError((errors.file.isEmpty() ? files.front() : errors.file) + ": " +
                       severityLine(problem));
        }
        if (parser.isSet("json")) {
            printJson({{"ok", false}, {"problems", problemsJson(errors.problems)}});
        }
        return ExitCode::ProblemsFound;
    }
}

ExitCode run(QStringList words) {
    const QList<Subcommand> commands =
        projectCommands() + mergeCommands() + floorCommands() + exchangeCommands() +
        QList{battleCommand(), oddsCommand(),   playCommand(),
              replayCommand(), expectCommand(), findCommand()} +
        cutCommands() + simulateCommands() + QList{reportCommand(), compareCommand()} +
        sweepCommands() + studyCommands() + QList{coverageCommand()};
    if (words.size() < 2) {
        printError(overview(commands));
        return ExitCode::BadUsage;
    }
    const QString name = words.takeAt(1);
    if (name == "--help" || name == "-h" || name == "help") {
        printLine(overview(commands));
        return ExitCode::Fine;
    }
    if (name == "--version") {
        printLine("frostline-cli " FROSTLINE_VERSION);
        return ExitCode::Fine;
    }
    const ExitCode code = runCommand(commandNamed(name, commands), words);
    return flushResults() ? code : throw UsageError{Cli::tr("The output could not be written.")};
}

} // namespace
} // namespace frostline::cli

int main(int argc, char** argv) {
    using namespace frostline::cli;
#ifdef SIGXFSZ
    // Past a limit on file size, a write should fail and say so, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QCoreApplication application(argc, argv);
    // What programs read is the same on every machine.
    const QStringList words = QCoreApplication::arguments();
    const bool isForPrograms =
        words.contains("--json") || words.contains("--events") || words.value(1) == "schema";
    frostline::useLanguage(isForPrograms ? frostline::Language::English
                                         : frostline::Language::System);
    try {
        return static_cast<int>(run(words));
    } catch (const UsageError& error) {
        printError("frostline-cli: " + error.message);
        return static_cast<int>(ExitCode::BadUsage);
    } catch (const std::bad_alloc&) {
        printError("frostline-cli: " + Cli::tr("There is not enough memory."));
        return static_cast<int>(ExitCode::BadUsage);
    }
}
