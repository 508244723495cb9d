#pragma once

#include <QCommandLineOption>
#include <QList>

/// The flags that Arguments reads, for commands to list.
namespace frostline::cli::flags {

QCommandLineOption set();
QCommandLineOption seed();
QCommandLineOption seeds(const QString& byDefault);
QCommandLineOption depth();
/// `--bot` with what weakens it.
QList<QCommandLineOption> bot();
QList<QCommandLineOption> handicaps();
QCommandLineOption threads();
QCommandLineOption events();
QCommandLineOption csv();
QList<QCommandLineOption> startOptions();

} // namespace frostline::cli::flags
