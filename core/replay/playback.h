#pragma once

#include "core/replay/verification.h"

namespace frostline {

/// A replay that has been played through once, so that any position can be reached at once from a
/// keyframe. It is immutable, and ends before the replay's divergence, if it has one.
class Playback {
public:
    /// A stretch of positions, both ends included.
    struct Chapter {
        int first = 0;
        int last = 0;
        int depth = 0;
        /// Battles only.
        int wave = 0;
        std::vector<EnemyId> enemies;
    };

    /// Costs as much as `verify`: a second or two for a very long run.
    static Result<Playback> load(Replay replay, const PositionWatcher& watch = {});

    const Replay& replay() const { return replay_; }
    const Ruleset& rules() const { return replay_.start.rules(); }
    const std::optional<Divergence>& divergence() const { return divergence_; }
    /// The last position.
    int length() const { return static_cast<int>(firstEvents_.size()) - 1; }

    /// The position must be from 0 to `length`.
    Game gameAt(int position) const;

    /// The events that led to the position: its command's, or the start's.
    std::span<const LoggedEvent> eventsAt(int position) const;

    /// The same with their details, for a view to follow.
    std::vector<LoggedEvent> detailedEventsAt(int position) const;

    const std::vector<Chapter>& floors() const { return floors_; }
    /// Each from the position at which it opened to the one at which it was decided.
    const std::vector<Chapter>& battles() const { return battles_; }

private:
    explicit Playback(Replay replay) : replay_(std::move(replay)) {}

    void addPosition(const Game& game, std::vector<LoggedEvent> events);

    Replay replay_;
    std::optional<Divergence> divergence_;
    std::vector<Game> keyframes_;
    std::vector<LoggedEvent> events_;
    /// By position: the place in `events_` of its first.
    std::vector<std::size_t> firstEvents_;
    std::vector<Chapter> floors_;
    std::vector<Chapter> battles_;
    bool isInBattle_ = false;
};

} // namespace frostline
