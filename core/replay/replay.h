#pragma once

#include "core/run/game.h"

namespace frostline {

inline constexpr std::string_view runFormat = "frostline-run";
inline constexpr int runVersion = 1;
/// Raised when the correction of a wrong result changes how some run plays.
inline constexpr int rulesVersion = 2;
inline constexpr std::size_t maxRunBytes = std::size_t{256} * 1024 * 1024;

/// The profile ignores a test run.
enum class RunKind { Test, Regular, Daily };
std::span<const EnumName> namesOf(RunKind);

/// What a run's file says about it that has no bearing on play. Any of the texts may be empty.
struct RunLabel {
    RunKind kind = RunKind::Test;
    /// Tells this run from every other.
    std::string id;
    /// In UTC, as ISO 8601.
    std::string started;
    /// The version of Frostline that recorded it.
    std::string program;
    /// The key of the bot that played it.
    std::string bot;
    /// Who played it, as they called themselves when they exported it.
    std::string tester;

    friend bool operator==(const RunLabel&, const RunLabel&) = default;
};

// A *position* in a run is a count of commands: 0 is the start, and command n, counted from 0,
// leads to position n + 1. A `line` is the line of the file, from 1, or 0 if there is no file.

struct RecordedCommand {
    Command command;
    /// Of the state after it.
    std::uint64_t hash = 0;
    int line = 0;
    /// How long a person took to decide on it. It is 0 for a bot, and for the later steps of a
    /// travel.
    int milliseconds = 0;
};

/// A tester's remark. With a screenshot it is a bug report.
struct ReplayNote {
    int position = 0;
    std::string text;
    /// A PNG in base64, or empty.
    std::string screenshot;
    /// How the tester's display was set up, by name.
    std::map<std::string, std::string> display;

    friend bool operator==(const ReplayNote&, const ReplayNote&) = default;
};

enum class Demand { Must, Never };

std::span<const EnumName> namesOf(Demand);

/// A condition on runs that must, or must never, come to hold as the commands are given.
struct ReplayExpectation {
    Demand demand = Demand::Must;
    std::string condition;

    friend bool operator==(const ReplayExpectation&, const ReplayExpectation&) = default;
};

inline constexpr std::size_t mostExpectations = 100;

struct Checkpoint {
    int position = 0;
    /// `stateText` of the game there.
    std::string state;
    int line = 0;
};

/// A recorded run. It holds its own project, so nothing else is needed to play it again.
struct Replay {
    Start start;
    Seed seed;
    RunLabel label;
    /// The version of the rules that it was recorded under.
    int rules = rulesVersion;
    std::uint64_t startHash = 0;
    std::vector<RecordedCommand> commands;
    /// Both in order of position.
    std::vector<ReplayNote> notes;
    std::vector<Checkpoint> checkpoints;
    /// If there are any, a suite checks these in place of the hashes.
    std::vector<ReplayExpectation> expectations;
    /// How it stood after the last command, as recorded: for lists, which need not play it.
    Outcome outcome = Outcome::Unfinished;
    int depth = 1;

    int length() const { return static_cast<int>(commands.size()); }
    std::uint64_t hashAt(int position) const {
        return position == 0 ? startHash : commands[position - 1].hash;
    }
    /// The line that holds the hash of this position.
    int lineAt(int position) const { return position == 0 ? 1 : commands[position - 1].line; }
};

} // namespace frostline
