#include "editor/screens/replays/playhead.h"

#include "editor/play/battle/battle_stage.h"
#include "editor/play/dungeon/dungeon_stage.h"

namespace frostline {
namespace {

// Milliseconds between commands, at the usual pace.
constexpr int dungeonStride = 100;
constexpr int battleStride = 400;

} // namespace

Playhead::Playhead() : dungeon_(new DungeonStage(this)) {
    auto* battle = new BattleStage(this);
    dungeon_->becomeSpectator();
    battle->becomeSpectator();
    player_ = std::make_unique<EventPlayer>(*dungeon_, *battle);
    stride_.setSingleShot(true);
    connect(&stride_, &QTimer::timeout, this, &Playhead::advance);
    connect(player_.get(), &EventPlayer::finished, this, &Playhead::strideOn);
}

Playhead::~Playhead() = default;

void Playhead::open(LoadedReplay::Pointer replay, int position) {
    setPlaying(false);
    player_->abandon();
    // Listeners may read the old one until they have heard of the new.
    const LoadedReplay::Pointer old = std::exchange(replay_, std::move(replay));
    position_ = std::clamp(position, 0, playback().length());
    game_ = playback().gameAt(position_);
    emit opened();
    showPosition(position_, {});
}

void Playhead::seek(int position) {
    setPlaying(false);
    showPosition(std::clamp(position, 0, playback().length()), {});
}

void Playhead::stepForward() {
    setPlaying(false);
    finishAnimation();
    advance();
}

void Playhead::setPlaying(bool playing) {
    if (playing == isPlaying_) {
        return;
    }
    if (playing && position_ == playback().length()) {
        showPosition(0, {});
    }
    isPlaying_ = playing;
    stride_.stop();
    emit playingChanged(playing);
    if (playing && !player_->isPlaying()) {
        advance();
    }
}

void Playhead::setPace(double pace) {
    pace_ = pace;
    player_->setPace(pace);
}

void Playhead::setRevealed(bool revealed) {
    player_->abandon();
    dungeon_->setRevealed(revealed);
    player_->play({}, *game_);
}

void Playhead::showPosition(int position, std::span<const LoggedEvent> events) {
    player_->abandon();
    position_ = position;
    game_ = playback().gameAt(position);
    emit moved();
    player_->play({events.begin(), events.end()}, *game_);
}

void Playhead::finishAnimation() {
    if (player_->isPlaying()) {
        player_->abandon();
        player_->play({}, *game_);
    }
}

void Playhead::advance() {
    if (position_ < playback().length()) {
        showPosition(position_ + 1, playback().detailedEventsAt(position_ + 1));
    } else {
        setPlaying(false);
    }
}

void Playhead::strideOn() {
    if (isPlaying_) {
        stride_.start(qRound((game_->state().battle ? battleStride : dungeonStride) / pace_));
    }
}

} // namespace frostline
