#pragma once

#include "core/bots/bot.h"
#include "core/replay/replay.h"

namespace frostline {

/// A run that another program plays: the game, what it takes to record it, and a bot to ask.
class HostedRun {
public:
    /// `game` stands at the end of the replay.
    HostedRun(Replay replay, const Game& game);

    const Game& game() const { return game_; }

    /// As `Game::apply`. The hash is not needed.
    std::optional<Refusal> apply(const RecordedCommand& given, EventLog& log);
    /// The run must not be over. Nothing if the bot has stalled. The bot remembers what it has
    /// learnt until other settings are asked for.
    std::optional<Command> askBot(const BotSettings& settings);
    /// The run's file, which ends in a checkpoint unless the run is over.
    std::string save();

private:
    /// Copies share it.
    struct Recorded {
        Replay replay;
        Game game;
    };

    Game game_;
    std::shared_ptr<const Recorded> recorded_;
    /// A hash costs several times what a command does, so `save` plays these again for theirs.
    std::vector<RecordedCommand> unrecorded_;
    std::optional<Bot> bot_;
};

} // namespace frostline
