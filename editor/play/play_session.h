#pragma once

#include "editor/files/recorded_run.h"
#include "editor/play/auto_travel.h"
#include "editor/play/event_player.h"

#include <QTimer>

namespace frostline {

/// A run being played: the game, the input that waits, and the showing of events. One command
/// resolves at a time. It knows the stages but no widget.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// The stages must outlive this.
    PlaySession(Stage& dungeon, Stage& battle);

    /// Takes the place of any other run, and shows its opening events, if it has just begun.
    void play(std::unique_ptr<RecordedRun> run, std::vector<LoggedEvent> opening);
    /// Closes the run, which stays to be looked at, and shows no more of it.
    void suspend();
    /// Null before a start. While events are being shown, it is ahead of the picture.
    const RecordedRun* run() const { return run_.get(); }
    const Game* game() const { return run_ ? &run_->game() : nullptr; }
    /// What starts this run's latest battle again, as a single fight.
    const std::optional<StartOptions>& lastFight() const { return lastFight_; }
    EventPlayer& player() { return player_; }

    /// Applies the command as soon as all before it has been shown. During an auto-travel it only
    /// ends the auto-travel, because the player cannot know where it would take effect.
    void submit(const Command& command);
    /// Takes the place of an auto-travel under way.
    void startTravelling(const AutoTravel& travel);
    /// Drops the waiting input and the auto-travel.
    void dropInput();
    bool isBusy() const { return player_.isPlaying() || travel_ || !queue_.empty(); }

signals:
    /// Comes before the run's first event.
    void started();
    /// After `started`: each of the latest events of a run that began earlier. None is animated.
    void recalled(const frostline::LoggedEvent& event);
    /// A command has been recorded, or could not be. Comes before its first event.
    void recorded();
    /// The picture has caught up with the game.
    void settled();
    /// Why a command was refused or an auto-travel ended, or where the replay is damaged, as plain
    /// text.
    void noticed(const QString& sentence);
    /// Something happened that the player has to see before going on.
    void interrupted();

private:
    void enqueue(std::variant<Command, AutoTravel> input);
    void advance();
    void stepTravel();
    void apply(const Command& command);
    void noteFight(const Hero& before, std::span<const LoggedEvent> events, const Game& after);
    void recallEarlierEvents();
    void refuse(const Command& command, Refusal refusal);
    void watch(const LoggedEvent& event);
    void interrupt();

    std::unique_ptr<RecordedRun> run_;
    std::optional<StartOptions> lastFight_;
    EventPlayer player_;
    std::deque<std::variant<Command, AutoTravel>> queue_;
    std::optional<AutoTravel> travel_;
    QTimer stride_;
};

} // namespace frostline
