#pragma once

#include "app/cli/arguments.h"

namespace frostline::cli {

/// One of the program's commands. Each takes its files, `--json` and its own flags.
struct Subcommand {
    QString name;
    /// What its files are called in the usage line, separated by spaces.
    QString files;
    QString summary;
    QList<QCommandLineOption> flags;
    ExitCode (*run)(const Arguments&);
};

QList<Subcommand> projectCommands();
QList<Subcommand> floorCommands();
QList<Subcommand> exchangeCommands();
Subcommand battleCommand();
Subcommand oddsCommand();
Subcommand playCommand();
Subcommand replayCommand();
Subcommand findCommand();

} // namespace frostline::cli
