#include "editor/play/auto_travel.h"

#include "editor/text/core_text.h"

namespace frostline {
namespace {

/// The name of the nearest monster in view, if there is one.
std::optional<QString> dangerIn(const PlayerView& view) {
    std::optional<QString> name;
    int nearest = 0;
    view.forEachMonster([&](EnemyId enemy, const Actor&, Point cell) {
        if (const int distance = squaredDistance(cell, view.position());
            !name || distance < nearest) {
            name = displayName(view.rules().enemies[enemy]);
            nearest = distance;
        }
    });
    return name;
}

} // namespace

std::optional<Halt> AutoTravel::reasonToStop(const PlayerView& view) const {
    if (const std::optional<QString> danger = dangerIn(view)) {
        return Halt{tr("You stop: %1 is in view.").arg(*danger)};
    }
    if (view.hunger() > hunger_) {
        return Halt{view.hunger() == HungerLevel::Hungry ? tr("You stop: you are hungry.")
                                                         : tr("You stop: you are starving.")};
    }
    if (view.player().hp < hp_) {
        return Halt{tr("You stop: you are losing HP.")};
    }
    return std::nullopt;
}

std::optional<QString> AutoTravel::noteObjects(const PlayerView& view) {
    std::vector<Point> traps;
    std::optional<QString> found;
    view.forEachObject([&](ObjectId id, Point cell) {
        if (const ObjectRules& object = view.rules().objects[id];
            object.design->trigger == ObjectTrigger::Step) {
            traps.push_back(cell);
        } else if (objects_.insert(cell).second) {
            found = displayName(object);
        }
    });
    explorer_.setTraps(std::move(traps));
    return found;
}

/// To go on over a trap, the player asks again from beside it.
std::variant<Command, Halt> AutoTravel::stepUnlessTrapped(const PlayerView& view,
                                                          Direction step) const {
    std::variant<Command, Halt> outcome = Move{step};
    view.forEachObject([&](ObjectId id, Point cell) {
        if (cell == view.position() + step && steps_ > 1 &&
            std::ranges::count(explorer_.traps(), cell) > 0 &&
            !(kind_ == Kind::Travel && cell == goal_)) {
            outcome =
                Halt{tr("You stop: %1 is in the way.").arg(displayName(view.rules().objects[id]))};
        }
    });
    return outcome;
}

std::variant<Command, Halt> AutoTravel::next(const PlayerView& view) {
    if (kind_ == Kind::Fight) {
        return fight(view);
    }
    if (kind_ == Kind::Explore && bumpAtWeakest(view)) {
        return Halt{
            tr("%1 is next to you. Press A to fight.").arg(dangerIn(view).value_or(QString()))};
    }
    const bool isOnStairs = view.stairs() == view.position();
    const bool isFirstStep = steps_++ == 0;
    if (isFirstStep) {
        isOver_ =
            (dangerIn(view) && kind_ != Kind::Explore) || (kind_ == Kind::Stairs && isOnStairs);
        beganKnowingStairs_ = view.stairs().has_value();
    } else if (const std::optional<Halt> halt = reasonToStop(view)) {
        return *halt;
    }
    if (const std::optional<QString> found = noteObjects(view);
        found && !isFirstStep && kind_ == Kind::Explore) {
        return Halt{tr("You stop: you have found %1.").arg(*found)};
    }
    hp_ = view.player().hp;
    hunger_ = view.hunger();
    if (kind_ == Kind::Travel) {
        return travel(view, goal_);
    }
    if (kind_ == Kind::Explore) {
        return explore(view);
    }
    if (!view.stairs()) {
        return Halt{tr("You have not found the stairs yet.")};
    }
    return isFirstStep && isOnStairs ? Descend{} : travel(view, *view.stairs());
}

std::variant<Command, Halt> AutoTravel::fight(const PlayerView& view) {
    isOver_ = true;
    const std::optional<Direction> bump = bumpAtWeakest(view);
    if (const std::optional<Direction> step = bump ? bump : stepTowardAMonster(view)) {
        return Move{*step};
    }
    return Halt{dangerIn(view) ? tr("You know no way there.") : tr("No monster is in view.")};
}

std::variant<Command, Halt> AutoTravel::travel(const PlayerView& view, Point goal) {
    if (view.position() == goal) {
        return Halt{};
    }
    if (const std::optional<Direction> step = stepToward(view, goal, explorer_.traps())) {
        return Move{*step};
    }
    if (const std::optional<Direction> step =
            explorer_.traps().empty() ? std::nullopt : explorer_.pressOn(view, goal)) {
        return stepUnlessTrapped(view, *step);
    }
    return Halt{isLock(view.tileAt(goal)) && !view.keys().opens(view.tileAt(goal))
                    ? labelText(Refusal::Locked)
                    : tr("You know no way there.")};
}

std::variant<Command, Halt> AutoTravel::explore(const PlayerView& view) {
    if (view.stairs() && !beganKnowingStairs_) {
        return Halt{tr("You stop: you have found the stairs.")};
    }
    if (const std::optional<Direction> step = stepToAnItem(view, explorer_.traps())) {
        return Move{*step};
    }
    if (const std::optional<Direction> step = explorer_.explore(view)) {
        return Move{*step};
    }
    if (const std::optional<Direction> step =
            view.stairs() || explorer_.traps().empty() ? std::nullopt : explorer_.pressOn(view)) {
        return stepUnlessTrapped(view, *step);
    }
    std::optional<QString> lever;
    view.forEachObject([&](ObjectId id, Point) {
        const ObjectRules& object = view.rules().objects[id];
        lever = object.design->opens != LockLetter::None ? displayName(object) : lever;
    });
    if (lever && !(view.stairs() && stepToward(view, *view.stairs()))) {
        return Halt{tr("There is nothing left to explore from here. Try %1.").arg(*lever)};
    }
    return Halt{tr("There is nothing left to explore. Head for the stairs.")};
}

} // namespace frostline
