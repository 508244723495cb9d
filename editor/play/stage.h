#pragma once

#include "core/run/game.h"
#include "editor/play/key_list.h"
#include "widgets/qt_fwd.h"

#include <QGraphicsScene>

namespace frostline {

/// One of play mode's two scenes, the dungeon or the battle. It draws states and events that the
/// core has settled and turns input into commands; it holds no rules and never changes the game.
class Stage : public QGraphicsScene {
    Q_OBJECT

public:
    using QGraphicsScene::QGraphicsScene;

    /// Shows the state at once. Called whenever the animations of a command have finished, or were
    /// skipped. The stage may keep a copy of the game, for previews.
    virtual void showState(const Game& game) = 0;

    /// Starts to show an event, or returns null if that takes no time. The caller owns the
    /// animation, runs it to its end, perhaps faster, and only then asks for the next. `shown` has
    /// followed the events up to this one, and stays as it is while the animation runs.
    virtual QAbstractAnimation* animate(const LoggedEvent& event, const Game& shown) = 0;

    /// The command that this stage chose was refused.
    virtual void showRefusal(const Command& /*command*/, Refusal /*refusal*/) {}

    /// The view now has this size, in logical pixels.
    virtual void fitTo(QSize viewport) = 0;

    /// How many times faster than usual to run what moves by itself, such as rising numbers.
    virtual void setPace(double pace) = 0;

    /// From now on it shows somebody else's play: it takes no keys or clicks and gives no advice.
    /// The pointer still inspects. Call it before anything is shown.
    void becomeSpectator() { isSpectator_ = true; }

    /// Whether a right click, a click with Ctrl, and F2 give `definitionChosen`. At first they do
    /// not.
    void setOpensDefinitions(bool opens) { opensDefinitions_ = opens; }
    /// Where the project defines what is shown there; with no place, what the keys have chosen.
    /// Empty if nothing is.
    virtual Path definitionAt(std::optional<QPointF> place) const = 0;

signals:
    void commandChosen(const frostline::Command& command);
    void definitionChosen(const frostline::Path& place);

protected:
    bool isSpectator() const { return isSpectator_; }
    /// Whether a plain click there means nothing in the game, and so may open a definition.
    virtual bool isIdleClick(QPointF /*place*/) const { return false; }
    bool event(QEvent* event) override;

private:
    Path definitionAskedBy(const QEvent& event) const;

    bool opensDefinitions_ = false;
    bool isSpectator_ = false;
};

} // namespace frostline
