#pragma once

#include "core/combat/actor.h"

namespace frostline {

inline constexpr int actionCost = 100;

/// Finds who acts next, and makes them pay for it. `actorAt(index)` gives each of `count` actors:
/// the player first, then the monsters in spawn order. At least one must be alive.
///
/// Energy is given out only when nobody is ready, and then to all, so each gets a turn in the end.
template <class ActorAt>
int nextToAct(int count, ActorAt actorAt) {
    for (;;) {
        int readiest = -1;
        int mostEnergy = actionCost - 1;
        for (int index = 0; index < count; ++index) {
            const Actor& actor = actorAt(index);
            const int energy = actor.isAlive() ? actor.energy : 0;
            readiest = energy > mostEnergy ? index : readiest;
            mostEnergy = std::max(mostEnergy, energy);
        }
        if (readiest >= 0) {
            actorAt(readiest).energy -= actionCost;
            return readiest;
        }
        for (int index = 0; index < count; ++index) {
            actorAt(index).energy += actorAt(index).speed;
        }
    }
}

} // namespace frostline
