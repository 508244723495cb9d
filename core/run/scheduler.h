#pragma once

#include "core/combat/actor.h"

namespace frostline {

inline constexpr int actionCost = 100;

/// Whose turn it is: whoever has the most energy, if that pays for an action, and of equals the
/// first. Energy is given out only when nobody is ready, and then to all, so each gets a turn in
/// the end. Nothing else may change anyone's energy while one of these is in use.
class TurnOrder {
public:
    /// Finds who acts next, and makes them pay for it. `actorAt(index)` gives each of `count`
    /// actors: the player first, then the monsters in spawn order. At least one must be alive.
    template <class ActorAt>
    int next(int count, ActorAt actorAt) {
        for (;;) {
            // One sweep serves all who are level, so a crowd is not searched for each of them.
            for (; most_ >= actionCost && place_ < count; ++place_) {
                if (Actor& actor = actorAt(place_); actor.energy == most_ && actor.isAlive()) {
                    actor.energy -= actionCost;
                    return place_++;
                }
            }
            const bool givesEnergy = most_ >= 0 && most_ < actionCost;
            most_ = 0;
            place_ = 0;
            for (int index = 0; index < count; ++index) {
                Actor& actor = actorAt(index);
                actor.energy += givesEnergy ? actor.speed : 0;
                most_ = std::max(most_, actor.isAlive() ? actor.energy : 0);
            }
        }
    }

private:
    /// The most energy that anyone had as the sweep began; negative before the first.
    int most_ = -1;
    int place_ = 0;
};

} // namespace frostline
