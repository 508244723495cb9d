#pragma once

#include "core/replay/verification.h"

namespace frostline {

/// One value in which two states differ.
struct FieldDifference {
    /// Into the state's description, such as `floor.monsters.2.actor.hp`.
    Path path;
    /// As compact JSON. A value that the description omits is given as the other's default, such
    /// as 0, and a missing entry of a list as null.
    std::string before;
    std::string after;
    /// The entity that it is a value of, such as `enemies.sentry`, if any; how many keys of the
    /// path lead to that; and its cell, if it has one.
    Path owner;
    std::size_t ownerKeys = 0;
    std::optional<Point> ownerCell;

    friend bool operator==(const FieldDifference&, const FieldDifference&) = default;
};

struct StateDifference {
    int position = 0;
    /// `before` is the recording's.
    std::vector<FieldDifference> fields;
};

/// The first event that differs, or else the first command that is refused.
struct EventDifference {
    int position = 0;
    /// On the replay's rules and on the tried ones. One is absent if that side had fewer events.
    std::optional<LoggedEvent> recorded;
    std::optional<LoggedEvent> tried;
    /// In place of the events: why the command was refused.
    std::optional<Problem> refusal;
};

/// What became of a replay on another project. A chance, and how far a random stream has been
/// drawn, are no difference until something else comes of them.
struct Comparison {
    /// The tried game after the last command that it accepted. It keeps the tried rules alive.
    Game game;
    std::optional<StateDifference> state;
    std::optional<EventDifference> events;
    /// Why the next command is refused, if one is, whether or not the events differed before it.
    std::optional<Problem> refusal;

    bool isSame() const { return !state && !events; }
};

/// Gives the replay's commands to a run on `rules`, beside one on its own. Fails if the run cannot
/// start on `rules`, or if the replay does not play as recorded before any difference is found.
Result<Comparison> tryOn(const Replay& replay, const std::shared_ptr<const Ruleset>& rules,
                         const PositionWatcher& watch = {});

} // namespace frostline
