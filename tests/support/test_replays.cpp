#include "tests/support/test_replays.h"

#include "core/bots/bot.h"
#include "core/replay/recording.h"

namespace frostline::test {

Replay botReplay(const std::shared_ptr<const Ruleset>& rules, std::uint64_t seed,
                 const StartOptions& options, int most) {
    const Start start = *Start::prepare(rules, options);
    EventLog log = EventLog::silent();
    Game game = *Game::begin(start, {seed}, log);
    Recording recording(start, game);
    Bot bot(BotKind::Greedy, {seed});
    while (!game.state().isOver() && game.state().commands < most) {
        const Command command = bot.nextCommand(PlayerView(game));
        game.apply(command, log);
        recording.addCommand(command, game);
    }
    return recording.replay();
}

std::string withLine(const std::string& text, int number, const std::string& line) {
    std::size_t start = 0;
    for (int passed = 1; passed < number; ++passed) {
        start = text.find('\n', start) + 1;
    }
    return text.substr(0, start) + line + text.substr(text.find('\n', start) + 1);
}

} // namespace frostline::test
