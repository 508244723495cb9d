#pragma once

#include "editor/files/profile.h"

#include <QLockFile>

namespace frostline {

/// What is in a run slot.
struct Save {
    enum class Standing {
        /// The profile's current run, which continues.
        Current,
        /// Of another run, or from before the progress that the profile last marked.
        Copy,
        Damaged
    };

    Standing standing = Standing::Damaged;
    /// As much as could be read; nothing if not even the first line could.
    std::optional<Replay> replay;
    /// After the last command, unless it is damaged.
    std::optional<Game> game;
    qint64 validLength = 0;
    /// The damage; or in a save that still continues, a torn last line.
    std::optional<Problem> fault;
    /// The part of `replay` that leads to `game`, if corrected rules play the rest differently.
    std::optional<Replay> rewound;
};

/// What a finished run did for the player.
struct Reward {
    int bestScore = 0;
    bool isNewBest = false;
    std::vector<std::string> unlocks;
};

/// A project's one run slot and its profile, which no other window can change while this exists.
///
/// A run's lines are always written before the profile learns of them, and only the profile's
/// current run is ever counted. So a kill at any moment neither loses a run nor counts it twice.
class RunSlot {
public:
    /// Sets a damaged profile aside, and counts a run that ended but was not counted, each with a
    /// sentence in `news`. Fails if another window has the slot or the profile is a newer one.
    static Result<RunSlot> claim(const QString& folder, QStringList& news);
    /// The profile as it stands, for showing while the slot cannot be claimed.
    static Result<Profile> peek(const QString& folder);

    const Profile& profile() const { return profile_; }
    /// As it was when the slot was claimed.
    const std::optional<Save>& save() const { return save_; }
    QString savePath() const;

    // Each of these takes the game after the replay's last command.

    /// Abandons the current run, if any, and saves this one in its place.
    [[nodiscard]] std::optional<Problem> begin(const Replay& replay, const Game& game);
    /// From now on, a save of the run that stops short of this point is a copy.
    [[nodiscard]] std::optional<Problem> markProgress(const Replay& replay, const Game& game);
    /// Counts the run, which is over, and moves its file to the recent runs.
    Result<Reward> finish(const Replay& replay, const Game& game);

private:
    RunSlot(QString folder, std::unique_ptr<QLockFile> lock)
        : folder_(std::move(folder)), lock_(std::move(lock)) {}

    std::optional<Problem> loadProfile(QStringList& news);
    std::optional<Problem> replaceDamagedProfile(const Problem& damage, QStringList& news);
    std::optional<Problem> keepRewoundRun(QStringList& news);
    std::optional<Problem> settleEndedRun(QStringList& news);
    std::optional<Problem> store(Profile profile);
    std::optional<Problem> clear();

    QString folder_;
    std::unique_ptr<QLockFile> lock_;
    Profile profile_;
    std::optional<Save> save_;
};

} // namespace frostline
