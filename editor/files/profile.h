#pragma once

#include "core/replay/replay.h"
#include "core/run/career.h"

#include <QDateTime>

#include <set>

namespace frostline {

/// What the profile knows of a real run.
struct RunSummary {
    std::string id;
    RunKind kind = RunKind::Regular;
    Seed seed;
    /// When it ended, or was last saved.
    QDateTime time;
    /// In the history, a run that is unfinished was abandoned.
    Outcome outcome = Outcome::Unfinished;
    /// How it ended, in the words that the player saw.
    QString cause;
    int depth = 1;
    int battlesWon = 0;
    int score = 0;
    int commands = 0;
    /// `hashText` of the state after those commands.
    std::string hash;

    /// The game is the one after the replay's last command.
    static RunSummary of(const Replay& replay, const Game& game);

    friend bool operator==(const RunSummary&, const RunSummary&) = default;
};

/// All that outlasts a player's runs of one project.
struct Profile {
    static constexpr std::size_t mostBestRuns = 10;
    static constexpr std::size_t mostHistory = 200;

    Career career;
    int runsAbandoned = 0;
    /// The highest score first, and of equal ones the earlier.
    std::vector<RunSummary> bestRuns;
    /// The latest first.
    std::vector<RunSummary> history;
    /// Once earned, an unlock stays, even if the project no longer has it.
    std::set<std::string> unlocks;
    /// The one run that may continue, as of its last checkpoint.
    std::optional<RunSummary> currentRun;

    /// The project's unlocks that have been earned, or that the career has reached, in id order.
    std::vector<std::string> unlocksIn(const Project& project) const;
    /// Keeps `unlocksIn` for good, and returns those that are new.
    std::vector<std::string> earnUnlocks(const Project& project);
    /// Counts the current run, which is over.
    void finishRun(const Replay& replay, const Game& game);
    /// Moves the current run, if there is one, to the history. It adds nothing to the career.
    void abandonRun();

    friend bool operator==(const Profile&, const Profile&) = default;
};

} // namespace frostline
