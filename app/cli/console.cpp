#include "app/cli/console.h"

#include "core/base/words.h"
#include "core/content/problem_wording.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <iostream>
#if __has_include(<unistd.h>)
#include <unistd.h>
#else

#include <io.h>
#endif

namespace frostline::cli {
namespace {

/// A terminal gives Japanese two columns a character.
qsizetype terminalWidth(const QString& text) {
    const auto isWide = [](QChar letter) {
        return (letter >= u'\u3000' && letter <= u'\u9FFF') ||
               (letter >= u'\uFF01' && letter <= u'\uFF60');
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

} // namespace

UsageError badValue(const QString& flag, const QString& value, const QString& cause) {
    return {QString("--%1 %2: %3").arg(flag, value, cause)};
}

UsageError unknownWord(const ProblemKind& kind, const std::vector<std::string>& arguments,
                       const std::vector<std::string>& known) {
    return {problemMessage({.kind = kind,
                            .arguments = arguments,
                            .suggestion = nearestWord(arguments.front(), known)})};
}

UsageError badFile(const QString& path, const Problem& problem) {
    return {path + ": " + problemLine(problem)};
}

void checkWritten(const std::optional<Problem>& failure, const QString& path) {
    if (failure) {
        throw badFile(path, *failure);
    }
}

void printText(std::string_view text) {
    std::cout << text;
}

void printLine(const QString& line) {
    printText(line.toStdString() + '\n');
}

void printTable(const QList<QStringList>& rows) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], terminalWidth(row[column]));
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column] + QString(widths[column] - terminalWidth(row[column]), ' ') + "  ";
        }
        printLine(line.trimmed());
    }
}

void printJson(const Json& value) {
    printText(value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

void printError(const QString& line) {
    std::cerr << line.toStdString() << '\n';
}

void showProgress(std::uint64_t done, std::uint64_t total) {
    if (isatty(fileno(stderr)) != 0) {
        const QString line = done < total ? Cli::tr("%1 of %2 seeds").arg(done).arg(total) : "";
        std::cerr << "\r\033[K" << line.toStdString() << std::flush;
    }
}

bool flushResults() {
    return !std::cout.flush().fail();
}

QString severityLine(const Problem& problem) {
    return labelText(problem.kind.severity).toLower() + ": " + problemLine(problem);
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        printLine(severityLine(problem));
    }
}

Json problemsJson(const Problems& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        list.push_back(problemJson(problem, problemMessage(problem).toStdString()));
    }
    return list;
}

} // namespace frostline::cli
