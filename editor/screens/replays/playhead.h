#pragma once

#include "editor/play/event_player.h"
#include "editor/screens/replays/loaded_replay.h"

#include <QTimer>

namespace frostline {

class DungeonStage;

/// The place in a replay that is on show, and its movement. It knows the stages but no widget.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead();
    ~Playhead() override;

    /// Pauses there, or as near as the replay reaches.
    void open(LoadedReplay::Pointer replay, int position);
    /// Null until one is opened. Everything below needs one.
    const LoadedReplay::Pointer& replay() const { return replay_; }
    const Playback& playback() const { return replay_->playback(); }

    /// While a command's events are being shown, both are ahead of the picture.
    int position() const { return position_; }
    const Game& game() const { return *game_; }
    const EventPlayer& player() const { return *player_; }

    /// Pauses, and shows the nearest position that there is at once.
    void seek(int position);
    /// Pauses, and shows the next command with its animation.
    void stepForward();
    bool isPlaying() const { return isPlaying_; }
    /// At the end, playing starts again from the beginning.
    void setPlaying(bool playing);
    /// As `EventPlayer::setPace`.
    void setPace(double pace);
    void setRevealed(bool revealed);

signals:
    /// `moved` follows.
    void opened();
    void moved();
    void playingChanged(bool playing);

private:
    void showPosition(int position, std::span<const LoggedEvent> events);
    void finishAnimation();
    void advance();
    void strideOn();

    LoadedReplay::Pointer replay_;
    std::optional<Game> game_;
    int position_ = 0;
    bool isPlaying_ = false;
    double pace_ = 1;
    DungeonStage* dungeon_;
    /// Not a child, so that its animations go before the stages that they move.
    std::unique_ptr<EventPlayer> player_;
    QTimer stride_;
};

} // namespace frostline
