#pragma once

#include "core/run/game.h"

#include <QFrame>

class QFormLayout;
class QLabel;

namespace frostline {

/// Tells of a battle that has been won and what it dropped, over the dungeon. It takes no input.
class VictoryCard : public QFrame {
    Q_OBJECT

public:
    VictoryCard();

    void follow(const LoggedEvent& logged, const Game& shown);
    /// Shows it if the events have told of a victory, and the player can go on in the dungeon.
    void showState(const GameState& state);
    /// Hides it, and forgets the victory.
    void putAway();

private:
    QLabel* summary_;
    QFormLayout* drops_;
    bool isDue_ = false;
};

} // namespace frostline
