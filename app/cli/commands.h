#pragma once

#include "app/cli/arguments.h"

namespace frostline::cli {

/// One of the program's commands. Each takes its files, `--json` and its own flags.
struct Subcommand {
    QString name;
    /// What its files are called in the usage line, separated by spaces. One in brackets may be
    /// left out, and one that ends in "..." stands for any number.
    QString files;
    QString summary;
    QList<Flag> flags;
    ExitCode (*run)(const Arguments&);
};

QList<Subcommand> projectCommands();
QList<Subcommand> mergeCommands();
QList<Subcommand> floorCommands();
QList<Subcommand> exchangeCommands();
Subcommand battleCommand();
Subcommand oddsCommand();
Subcommand playCommand();
Subcommand replayCommand();
Subcommand expectCommand();
QList<Subcommand> cutCommands();
Subcommand findCommand();
QList<Subcommand> simulateCommands();
Subcommand reportCommand();
Subcommand compareCommand();
QList<Subcommand> sweepCommands();
QList<Subcommand> studyCommands();
Subcommand coverageCommand();

} // namespace frostline::cli
