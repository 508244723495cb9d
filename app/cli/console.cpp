#include "app/cli/console.h"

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

UsageError badFile(const QString& path, const Problem& problem) {
    return {path + ": " + problemLine(problem)};
}

void printText(std::string_view text) {
    std::cout << text;
}

void printLine(const QString& line) {
    printText(line.toStdString() + '\n');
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

Json problemsJson(const Problems& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        Json entry = {{"severity", keyOf(problem.kind.severity)},
                      {"code", problem.kind.code},
                      {"path", problem.path.toString()},
                      {"message", problemMessage(problem).toStdString()}};
        if (problem.place.line > 0) {
            entry["line"] = problem.place.line;
        }
        if (problem.place.column > 0) {
            entry["column"] = problem.place.column;
        }
        list.push_back(entry);
    }
    return list;
}

} // namespace frostline::cli
