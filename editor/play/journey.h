#pragma once

#include "core/analysis/explorer.h"

#include <QCoreApplication>

namespace frostline {

/// The end of a journey.
struct Halt {
    /// For the player; empty where it speaks for itself.
    QString reason;
};

/// A wish that takes many steps. It goes by what the player has seen, and stops at danger,
/// at a loss of HP and when hunger grows.
/// The first step is always taken, or a monster that keeps its distance would bar it for ever.
class Journey {
    Q_DECLARE_TR_FUNCTIONS(frostline::Journey)

public:
    static Journey to(Point goal) { return {Kind::Travel, goal}; }
    /// Takes the stairs if the player is on them, and otherwise only travels to them.
    static Journey toStairs() { return {Kind::Stairs, {}}; }
    static Journey exploring() { return {Kind::Explore, {}}; }

    /// The caller applies each command before it asks again.
    std::variant<Command, Halt> next(const PlayerView& view);
    /// Whether the command just given was the last, with nothing more to say.
    bool isOver() const { return isOver_; }

private:
    enum class Kind { Travel, Stairs, Explore };

    Journey(Kind kind, Point goal) : kind_(kind), goal_(goal) {}

    /// Why the last step has to be the last, if it has.
    std::optional<Halt> alarm(const PlayerView& view) const;
    static std::variant<Command, Halt> travel(const PlayerView& view, Point goal);
    std::variant<Command, Halt> explore(const PlayerView& view);

    Kind kind_;
    Point goal_;
    Explorer explorer_;
    int steps_ = 0;
    /// Both as they were before the last step.
    int hp_ = 0;
    HungerLevel hunger_ = HungerLevel::Fed;
    bool isOver_ = false;
    bool beganKnowingStairs_ = false;
};

} // namespace frostline
