#pragma once

#include "editor/play/event_player.h"
#include "editor/play/journey.h"

#include <QTimer>

namespace frostline {

/// A run being played: the game, the input that waits, and the showing of events. One command
/// resolves at a time. It knows the stages but no widget.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// The stages must outlive this.
    PlaySession(Stage& dungeon, Stage& battle);

    /// On failure the run under way, if any, goes on.
    std::optional<Problem> start(const Start& start, Seed seed);
    /// Null before a start. While events are being shown, it is ahead of the picture.
    const Game* game() const { return game_ ? &*game_ : nullptr; }
    /// What starts this run's latest battle again, as a single fight.
    const std::optional<StartOptions>& lastFight() const { return lastFight_; }
    EventPlayer& player() { return player_; }

    /// Applies the command as soon as all before it has been shown. During a journey it only ends
    /// the journey, because the player cannot know where it would take effect.
    void submit(const Command& command);
    /// Takes the place of a journey under way.
    void setOut(const Journey& journey);
    /// Drops the waiting input and the journey.
    void dropInput();
    bool isBusy() const { return player_.isPlaying() || journey_ || !queue_.empty(); }

signals:
    /// Comes before the run's first event.
    void started();
    /// The picture has caught up with the game.
    void settled();
    /// Why a command was refused or a journey ended, as plain text.
    void noticed(const QString& sentence);
    /// Something happened that the player has to see before going on.
    void interrupted();

private:
    void enqueue(std::variant<Command, Journey> input);
    void advance();
    void stepJourney();
    void apply(const Command& command);
    void show(std::vector<LoggedEvent> events, const Hero& before);
    void refuse(const Command& command, Refusal refusal);
    void watch(const LoggedEvent& event);
    void interrupt();

    std::optional<Game> game_;
    std::optional<StartOptions> lastFight_;
    EventPlayer player_;
    std::deque<std::variant<Command, Journey>> queue_;
    std::optional<Journey> journey_;
    QTimer stride_;
};

} // namespace frostline
