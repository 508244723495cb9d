#include "editor/play/event_player.h"

#include "widgets/animation.h"

namespace frostline {
namespace {

constexpr int fastFactor = 3;

} // namespace

void EventPlayer::setPace(double pace) {
    pace_ = pace;
    dungeon_.setPace(pace);
    battle_.setPace(pace);
}

void EventPlayer::play(std::vector<LoggedEvent> events, const Game& after) {
    after_ = &after;
    shown_ = std::exchange(previous_, after).value_or(after);
    if (&shown_->rules() != &after.rules()) {
        // Another run, whose first event gives its state.
        shown_ = after;
    }
    events_.assign(std::move_iterator(events.begin()), std::move_iterator(events.end()));
    showNext();
}

void EventPlayer::abandon() {
    if (animation_) {
        animation_->disconnect(this);
        animation_->setCurrentTime(animation_->totalDuration());
        delete animation_;
    }
    events_.clear();
    after_ = nullptr;
}

void EventPlayer::showNext() {
    animation_.clear();
    while (!events_.empty()) {
        const LoggedEvent event = std::move(events_.front());
        events_.pop_front();
        shown_->follow(event);
        if (std::holds_alternative<event::Detail>(event.event)) {
            continue;
        }
        enterStageOf(event);
        emit eventShown(event, *shown_);
        if (speed_ == AnimationSpeed::Off) {
            continue;
        }
        if (QAbstractAnimation* animation = stage_->animate(event, *shown_)) {
            const double factor = pace_ * (speed_ == AnimationSpeed::Fast ? fastFactor : 1);
            animation_ = hastened(animation, factor);
            connect(animation_, &QAbstractAnimation::finished, this, &EventPlayer::showNext);
            runAlongside(animation_, this);
            return;
        }
    }
    const Game& game = *std::exchange(after_, nullptr);
    enter(game.state().battle ? battle_ : dungeon_);
    stage_->showState(game);
    emit finished();
}

void EventPlayer::enterStageOf(const LoggedEvent& event) {
    if (event.moment.wave > 0) {
        enter(battle_);
    } else if (stage_ != &dungeon_) {
        // The dungeon still shows the enemies of the battle that has just been won.
        dungeon_.showState(*shown_);
        enter(dungeon_);
    }
}

void EventPlayer::enter(Stage& stage) {
    if (std::exchange(stage_, &stage) != &stage) {
        emit stageChanged(stage_);
    }
}

} // namespace frostline
