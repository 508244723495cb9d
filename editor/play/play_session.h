#pragma once

#include "core/bots/bot.h"
#include "editor/files/recorded_run.h"
#include "editor/play/auto_travel.h"
#include "editor/play/event_player.h"

#include <QElapsedTimer>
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
    EventPlayer& player() { return player_; }

    /// Applies the command as soon as all before it has been shown. During an auto-travel it only
    /// ends the auto-travel, because the player cannot know where it would take effect.
    void submit(const Command& command);
    /// Takes the place of an auto-travel under way.
    void startTravelling(const AutoTravel& travel);
    /// Drops the waiting input and the auto-travel.
    void dropInput();
    /// The same, and stops a bot that is playing.
    void stopAll();
    bool isBusy() const {
        return player_.isPlaying() || travel_ || !queue_.empty() || isBotPlaying_;
    }

    /// Or says why not.
    void takeBack();
    /// As `RecordedRun::change`, and shows the result at once.
    Result<Problems> change(const std::function<Result<Problems>(LiveRun&)>& how);

    // Bots play only in test runs.
    void setBot(BotKind kind);
    void askBot();
    /// It plays until this is called again, the player gives a command, or the run is over.
    void setBotPlaying(bool isPlaying);
    bool isBotPlaying() const { return isBotPlaying_; }

signals:
    /// Comes before the run's first event.
    void started();
    /// The run stands elsewhere, or on other rules, with no events to tell of it.
    void jumped();
    /// Follows the last of several quick jumps, and comes before any further event. It is the time
    /// for what is too slow to do at each step of a drag.
    void landed(bool hasOtherPast);
    void botPlayingChanged();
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
    void stepBot();
    void apply(const Command& command);
    void jump(bool hasOtherPast);
    void land();
    void refuse(const Command& command, Refusal refusal);
    void watch(const LoggedEvent& event);
    void interrupt();

    std::unique_ptr<RecordedRun> run_;
    EventPlayer player_;
    /// Each with the milliseconds that the player took over it.
    std::deque<std::pair<std::variant<Command, AutoTravel>, int>> queue_;
    /// Since the last input, or since the picture caught up with the game.
    QElapsedTimer deciding_;
    /// Of the input in hand, until a command has been recorded with them.
    int milliseconds_ = 0;
    std::optional<AutoTravel> travel_;
    QTimer stride_;
    QTimer landing_;
    bool hasOtherPast_ = false;
    BotKind botKind_ = BotKind::Greedy;
    /// Made when it is asked, and dropped whenever what it remembers may no longer hold.
    std::optional<Bot> bot_;
    bool isBotPlaying_ = false;
};

} // namespace frostline
