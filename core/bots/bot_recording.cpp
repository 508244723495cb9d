#include "core/bots/bot_recording.h"

#include "core/replay/recording.h"

namespace frostline {

Result<Replay> recordBotRun(const Start& anySeed, Seed seed, const BotSettings& bot) {
    const Start start = anySeed.forSeed(seed);
    EventLog log = EventLog::silent();
    Result<Game> game = Game::begin(start, seed, log);
    if (!game) {
        return game.problem();
    }
    Recording recording(start, *game, {.bot = std::string(keyOf(bot.kind))});
    const Result<Outcome> outcome = playOut(
        *game, bot, log, [&](const Command& command) { recording.addCommand(command, *game); });
    return outcome ? Result<Replay>(recording.replay()) : outcome.problem();
}

} // namespace frostline
