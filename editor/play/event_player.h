#pragma once

#include "editor/play/animation_speed.h"
#include "editor/play/stage.h"

#include <QAbstractAnimation>
#include <QPointer>

#include <deque>

namespace frostline {

/// Shows events that the core has settled one after another, each on the stage where it belongs.
class EventPlayer : public QObject {
    Q_OBJECT

public:
    /// The stages must outlive this.
    EventPlayer(Stage& dungeon, Stage& battle) : dungeon_(dungeon), battle_(battle) {}

    AnimationSpeed speed() const { return speed_; }
    void setSpeed(AnimationSpeed speed) { speed_ = speed; }
    /// Multiplies the speed, from the next event on. Below 1 it is slow motion.
    void setPace(double pace);

    /// Null before anything has been played.
    Stage* stage() const { return stage_; }
    bool isPlaying() const { return after_ != nullptr; }

    /// Shows the events and then the game, which must stay as it is until `finished`. If that
    /// takes no time, `finished` is emitted before this returns. The events are from a log
    /// `withDetails`, and either begin a run or follow the game that was last given.
    void play(std::vector<LoggedEvent> events, const Game& after);
    /// Gives up what is left to show, with no signal.
    void abandon();

signals:
    void stageChanged(frostline::Stage* stage);
    /// `shown` has followed the events up to this one.
    void eventShown(const frostline::LoggedEvent& event, const frostline::Game& shown);
    void finished();

private:
    void showNext();
    void enterStageOf(const LoggedEvent& event);
    void enter(Stage& stage);

    Stage& dungeon_;
    Stage& battle_;
    Stage* stage_ = nullptr;
    AnimationSpeed speed_ = AnimationSpeed::Normal;
    double pace_ = 1;
    const Game* after_ = nullptr;
    std::optional<Game> previous_;
    /// The game as far as its events have been shown.
    std::optional<Game> shown_;
    std::deque<LoggedEvent> events_;
    QPointer<QAbstractAnimation> animation_;
};

} // namespace frostline
