#pragma once

#include "core/run/game.h"
#include "editor/text/effect_rate.h"

namespace frostline {

/// A battle as far as its events have been shown. Only what is drawn is kept up to date.
struct ShownBattle {
    Battle battle;
    Actor player;
    Equipment equipment;
    CellMask ice = 0;

    /// The state must have a battle.
    static ShownBattle of(const GameState& state);

    /// The variables that do not depend on which page is played, or on where it goes.
    KnownValues knownValues() const;

    /// Takes in one event. `after` supplies what events leave out, such as an omen's settled view.
    void follow(const LoggedEvent& logged, const Game& after);
};

} // namespace frostline
