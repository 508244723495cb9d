#pragma once

#include "core/run/game_state.h"
#include "editor/play/battle/battle_items.h"

#include <QCoreApplication>

#include <set>

namespace frostline {

enum class Hint { Board, Hand, Line, Forecast, Ice };

/// Which hint a new player needs next. It goes by states, not events, so that it works with
/// animation off. The user's settings remember that the hints are over.
class BattleHints {
    Q_DECLARE_TR_FUNCTIONS(BattleHints)

public:
    /// Takes in a state of a battle. `before` is the last one shown, if it was of the same battle.
    void follow(const GameState* before, const GameState& now, const Ruleset& rules);
    /// Puts away the ice hint if it is showing, or else all the others for good.
    void dismiss();
    /// Starts again from the first hint.
    void restart();

    std::optional<Hint> current() const;
    std::optional<HintFace> face(const BattleItems& items, const QString& inkLostToIce) const;

private:
    void noteProgress(const GameState& before, const GameState& now);

    std::set<Hint> pending_;
    std::optional<Point> icedCell_;
    bool canSwap_ = false;
    bool canPlay_ = false;
};

} // namespace frostline
