#pragma once

#include "app/cli/arguments.h"

namespace frostline::cli {

/// One of the program's commands. Each takes one file, `--json` and its own flags.
struct Subcommand {
    QString name;
    /// What its file is called in the usage line.
    QString file;
    QString summary;
    QList<QCommandLineOption> flags;
    ExitCode (*run)(const Arguments&);
};

QList<Subcommand> projectCommands();
QList<Subcommand> floorCommands();
Subcommand battleCommand();
Subcommand playCommand();
Subcommand replayCommand();
Subcommand findCommand();

} // namespace frostline::cli
