#pragma once

#include "core/run/game.h"

namespace frostline {

/// A battle as far as its events have been shown. Only what is drawn is kept up to date.
struct ShownBattle {
    Battle battle;
    Actor player;

    /// Takes in one event. `after` supplies what events leave out, such as an omen's settled view.
    void follow(const LoggedEvent& logged, const Game& after);
};

} // namespace frostline
