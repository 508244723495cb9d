#include "app/cli/replay_files.h"
#include "core/base/hash.h"
#include "core/content/project_writer.h"
#include "core/effects/dotted_condition.h"
#include "core/lab/replays/smallest.h"
#include "editor/files/run_file.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace frostline::cli {

namespace {

ExitCode writeSmaller(const Arguments& arguments, const Replay& whole, const Result<Replay>& part) {
    if (!part && part.problem().kind.code == badCondition) {
        throw UsageError{"--where: " + problemLine(part.problem())};
    }
    if (!part) {
        throw DesignErrors{{part.problem()}};
    }
    const QString path = arguments.secondFile();
    if (QFileInfo(path) == QFileInfo(arguments.file())) {
        throw UsageError{
            Cli::tr("OUT must be another file, or the rest of the replay would be lost.")};
    }
    checkWritten(saveReplay(path, *part), path);
    const std::size_t bytes = writeProject(part->start.rules().project).size();
    if (arguments.has("json")) {
        printJson({{"ok", true},
                   {"commands", part->length()},
                   {"hash", hashText(part->hashAt(part->length()))},
                   {"project_bytes", bytes}});
    } else {
        printLine(Cli::tr("Wrote %5. Commands: %1 of %2. Bytes of its project: %3 of %4.")
                      .arg(part->length())
                      .arg(whole.length())
                      .arg(bytes)
                      .arg(writeProject(whole.start.rules().project).size())
                      .arg(path));
    }
    return ExitCode::Fine;
}

ExitCode runCut(const Arguments& arguments) {
    arguments.require("from");
    const Replay replay = wholeReplayIn(arguments.file());
    const int last = replay.length() - 1;
    if (last < 0) {
        throw UsageError{Cli::tr("The replay has no commands.")};
    }
    const int from = *arguments.integer("from", 0, last);
    return writeSmaller(
        arguments, replay,
        cutReplay(replay, from, arguments.integer("to", from, last).value_or(last) + 1));
}

ExitCode runShrink(const Arguments& arguments) {
    arguments.require("where");
    const Replay replay = wholeReplayIn(arguments.file());
    return writeSmaller(arguments, replay,
                        shrinkReplay(replay, arguments.text("where").toStdString()));
}

} // namespace

QList<Subcommand> cutCommands() {
    return {{"cut",
             "FILE OUT",
             Cli::tr("Write part of a replay, starting from its exact state."),
             {{"from", Cli::tr("The first command to keep, counted from 0."), "N"},
              {"to", Cli::tr("The last command to keep. By default the last of all."), "M"}},
             runCut},
            {"shrink",
             "FILE OUT",
             Cli::tr("Write a small replay and project in which a condition still comes to hold."),
             {{"where", Cli::tr("The condition, such as killed_by.wolf."), "COND"}},
             runShrink}};
}

} // namespace frostline::cli
