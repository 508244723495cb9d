#pragma once

#include "core/replay/replay.h"

namespace frostline {

/// As much of a run's file as could be read. Its hashes have not been checked: see `verify`.
struct ReplayFile {
    Replay replay;
    /// Why the reading stopped short, with the line: a warning for a torn last line, and an error
    /// for a damaged one.
    std::optional<Problem> fault;
    /// The bytes before that line, or all. Cut the file to this size before appending to it, and
    /// end it with a line feed if it has none.
    std::size_t validLength = 0;
};

/// Fails only if the header cannot be read, or its run cannot start.
Result<ReplayFile> readReplay(std::string_view text);

/// What tells the files of one run from those of another.
struct RunHeading {
    std::string id;
    Seed seed;
    std::uint64_t startHash = 0;
    int commands = 0;
};

/// Much quicker than `readReplay`, since it compiles no project and checks no command.
Result<RunHeading> readHeading(std::string_view text);

/// A command that a person wrote, with its line.
struct ScriptedCommand {
    Command command;
    int line = 0;
};

/// Reads commands, one JSON object a line, as a run's file has them. Blank lines, hashes, and the
/// other lines of a run's file are passed over.
Result<std::vector<ScriptedCommand>> readCommands(std::string_view text, const Ruleset& rules);

} // namespace frostline
