#pragma once

#include "core/combat/actor.h"

namespace frostline {

inline constexpr int actionCost = 100;

/// Finds who acts next, and makes them pay for it. `actorAt(index)` gives each of `count` actors:
/// the player first, then the monsters in spawn order. At least one must be alive.
///
/// A tick comes only when nobody is ready, and feeds everybody, so nobody starves.
template <class ActorAt>
int nextToAct(int count, ActorAt actorAt) {
    for (;;) {
        int readiest = -1;
        int mostEnergy = actionCost - 1;
        for (int index = 0; index < count; ++index) {
            if (const Actor& actor = actorAt(index); actor.isAlive() && actor.energy > mostEnergy) {
                readiest = index;
                mostEnergy = actor.energy;
            }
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
