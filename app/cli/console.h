#pragma once

#include "core/base/problem.h"

#include <QCoreApplication>

#include <nlohmann/json_fwd.hpp>

namespace frostline::cli {

/// The translation context of the command line's text.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

using Json = nlohmann::ordered_json;

enum class ExitCode { Fine = 0, ProblemsFound = 1, BadUsage = 2 };

/// Thrown for a bad flag or a file that cannot be read or written: exit code 2.
struct UsageError {
    QString message;
};

/// The refusal of a file, with its name, the place and the cause.
UsageError badFile(const QString& path, const Problem& problem);

/// Thrown when errors in the design stop a command: exit code 1.
struct DesignErrors {
    Problems problems;
};

// Results go to stdout, and errors and progress to stderr.
void printText(std::string_view text);
void printLine(const QString& line);
void printJson(const Json& value);
void printError(const QString& line);
/// Rewrites one line of a terminal, and clears it at the end. Elsewhere it prints nothing.
void showProgress(std::uint64_t done, std::uint64_t total);
/// Whether all that was printed has reached stdout.
bool flushResults();

/// "error: enemies.rat.hp: …"
QString severityLine(const Problem& problem);
Json problemsJson(const Problems& problems);

} // namespace frostline::cli
