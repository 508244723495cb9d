#include "app/cli/replay_files.h"
#include "core/lab/search/seed_condition.h"
#include "editor/files/run_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/replay_text.h"

#include <nlohmann/json.hpp>

namespace frostline::cli {
namespace {

void addExpectations(Replay& replay, Demand demand, const Arguments& arguments) {
    const QString flag = toQt(keyOf(demand));
    for (const QString& text : arguments.texts(flag)) {
        const ReplayExpectation expectation{demand, text.toStdString()};
        if (const auto parsed =
                SeedCondition::parse(expectation.condition, replay.start.rules(), SearchKind::Runs);
            !parsed) {
            throw UsageError{"--" + flag + ": " + problemLine(parsed.problem())};
        }
        if (std::ranges::count(replay.expectations, expectation) == 0) {
            replay.expectations.push_back(expectation);
        }
    }
    if (replay.expectations.size() > mostExpectations) {
        throw UsageError{
            Cli::tr("A replay can have at most %1 expectations.").arg(mostExpectations)};
    }
}

ExitCode runExpect(const Arguments& arguments) {
    Replay replay = wholeReplayIn(arguments.file());
    const std::vector<ReplayExpectation> before = replay.expectations;
    if (arguments.has("clear")) {
        replay.expectations.clear();
    }
    addExpectations(replay, Demand::Must, arguments);
    addExpectations(replay, Demand::Never, arguments);
    if (replay.expectations != before) {
        checkWritten(saveReplay(arguments.file(), replay), arguments.file());
    }
    Json json = {{"ok", true}, {"expectations", Json::array()}};
    QStringList lines;
    for (const ReplayExpectation& expectation : replay.expectations) {
        json["expectations"].push_back({{keyOf(expectation.demand), expectation.condition}});
        lines << expectationText(expectation);
    }
    arguments.has("json")
        ? printJson(json)
        : printLine(lines.empty() ? Cli::tr("It has no expectations.") : lines.join('\n'));
    return ExitCode::Fine;
}

} // namespace

Subcommand expectCommand() {
    return {
        "expect",
        "FILE",
        Cli::tr(
            "List or change a replay's expectations, which are checked in place of its hashes."),
        {repeatable(
             {"must", Cli::tr("Add a condition that must come to hold. Repeatable."), "COND"}),
         repeatable(
             {"never", Cli::tr("Add a condition that must never hold. Repeatable."), "COND"}),
         Flag("clear", Cli::tr("First remove those that it has."))},
        runExpect};
}

} // namespace frostline::cli
