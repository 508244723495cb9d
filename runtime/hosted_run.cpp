#include "runtime/hosted_run.h"

#include "core/replay/recording.h"

namespace frostline {

HostedRun::HostedRun(Replay replay, const Game& game)
    : game_(game), recorded_(std::make_shared<Recorded>(Recorded{std::move(replay), game})) {}

std::optional<Refusal> HostedRun::apply(const RecordedCommand& given, EventLog& log) {
    const std::optional<Refusal> refusal = game_.apply(given.command, log);
    if (!refusal) {
        unrecorded_.push_back(given);
    }
    return refusal;
}

std::optional<Command> HostedRun::askBot(const BotSettings& settings) {
    if (!bot_ || settings != bot_->settings()) {
        bot_.emplace(settings, game_.state().seed);
    }
    const Command command = bot_->nextCommand(PlayerView(game_));
    return bot_->hasStalled() ? std::nullopt : std::optional(command);
}

std::string HostedRun::save() {
    Recording recording(recorded_->replay);
    Game game = recorded_->game;
    EventLog log = EventLog::silent();
    for (const RecordedCommand& given : unrecorded_) {
        game.apply(given.command, log);
        recording.addCommand(given.command, game, given.milliseconds);
    }
    recorded_ = std::make_shared<Recorded>(Recorded{recording.replay(), game});
    unrecorded_.clear();
    if (!game.state().isOver()) {
        recording.addCheckpoint(game);
    }
    return writeReplay(recording.replay());
}

} // namespace frostline
