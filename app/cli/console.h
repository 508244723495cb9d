#pragma once

#include "core/base/problem.h"
#include "core/base/words.h"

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

/// The value, or else it throws the refusal of the file that it was to come from.
template <class Value>
Value orRefusal(Result<Value> result, const QString& path) {
    return result ? *std::move(result) : throw badFile(path, result.problem());
}

/// Throws the refusal of the file if writing it has failed.
void checkWritten(const std::optional<Problem>& failure, const QString& path);

/// The refusal of a flag's value.
UsageError badValue(const QString& flag, const QString& value, const QString& cause);

/// The refusal of the first of the arguments, with the nearest of the known words if one is near.
UsageError unknownWord(const ProblemKind& kind, const std::vector<std::string>& arguments,
                       const std::vector<std::string>& known);

/// The keys of an enum's values, for help and refusals: "random, greedy, planner, expert".
template <class Enum>
QString listedKeys() {
    return QString::fromStdString(join(keysOf(namesOf(Enum{})), ", "));
}

/// Thrown when errors in the design stop a command: exit code 1.
struct DesignErrors {
    Problems problems;
    /// By default the command's first.
    QString file;
};

// Results go to stdout, and errors and progress to stderr.
void printText(std::string_view text);
void printLine(const QString& line);
/// In columns. A row's last cell does not widen its column.
void printTable(const QList<QStringList>& rows);
void printJson(const Json& value);
void printError(const QString& line);
/// Rewrites one line of a terminal, and clears it at the end. Elsewhere it prints nothing.
void showProgress(std::uint64_t done, std::uint64_t total);
inline void clearProgress() {
    showProgress(0, 0);
}
/// Whether all that was printed has reached stdout.
bool flushResults();

/// "error: enemies.rat.hp: …"
QString severityLine(const Problem& problem);
/// A `severityLine` each.
void printProblems(const Problems& problems);
Json problemsJson(const Problems& problems);

} // namespace frostline::cli
