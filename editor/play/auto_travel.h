#pragma once

#include "core/bots/explorer.h"

#include <QCoreApplication>

#include <set>

namespace frostline {

/// The end of an auto-travel.
struct Halt {
    /// For the player; empty where no message is needed, as on arriving.
    QString reason;
};

/// Walks the player to a cell, to the stairs or on through unexplored floor, a command at a time.
/// It goes by what the player has seen, and stops at danger, at a loss of HP, when hunger grows,
/// and before a trap that it cannot walk round.
/// The first step is always taken, or a monster that keeps its distance would bar it for ever;
/// but exploring does not walk away from one that is next to the player.
class AutoTravel {
    Q_DECLARE_TR_FUNCTIONS(frostline::AutoTravel)

public:
    static AutoTravel to(Point goal) { return {Kind::Travel, goal}; }
    /// Takes the stairs if the player is on them, and otherwise only travels to them.
    static AutoTravel toStairs() { return {Kind::Stairs, {}}; }
    static AutoTravel exploring() { return {Kind::Explore, {}}; }
    /// One blow at the weakest monster in reach, or else one step toward one in view.
    static AutoTravel fighting() { return {Kind::Fight, {}}; }

    /// The caller applies each command before it asks again.
    std::variant<Command, Halt> next(const PlayerView& view);
    /// Whether the command just given was the last, with nothing more to say.
    bool isOver() const { return isOver_; }

private:
    enum class Kind { Travel, Stairs, Explore, Fight };

    AutoTravel(Kind kind, Point goal) : kind_(kind), goal_(goal) {}

    /// Why to stop after the step just taken; nothing if it is safe to go on.
    std::optional<Halt> reasonToStop(const PlayerView& view) const;
    /// Notes the traps, and gives the name of an object to use that is new.
    std::optional<QString> noteObjects(const PlayerView& view);
    std::variant<Command, Halt> stepUnlessTrapped(const PlayerView& view, Direction step) const;
    std::variant<Command, Halt> travel(const PlayerView& view, Point goal);
    std::variant<Command, Halt> explore(const PlayerView& view);
    std::variant<Command, Halt> fight(const PlayerView& view);

    Kind kind_;
    Point goal_;
    Explorer explorer_;
    std::set<Point> objects_;
    int steps_ = 0;
    /// Both as they were before the last step.
    int hp_ = 0;
    HungerLevel hunger_ = HungerLevel::Fed;
    bool isOver_ = false;
    bool beganKnowingStairs_ = false;
};

} // namespace frostline
