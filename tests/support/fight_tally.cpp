#include "tests/support/fight_tally.h"

#include "core/bots/bot.h"

namespace frostline {

FightTally& FightTally::operator+=(const FightTally& other) {
    wins += other.wins;
    hpLost += other.hpLost;
    rounds += other.rounds;
    return *this;
}

// Only generating a floor can fail, and a single fight has none.
FightTally playFight(const Start& start, Seed seed, BotKind bot, EventLog& log) {
    Game game = *Game::begin(start, seed, log);
    const Outcome outcome = *playOut(game, bot, log);
    const int hpAtStart = start.options().hp.value_or(start.rules().project.player.hp);
    return {.wins = outcome == Outcome::Victory ? 1 : 0,
            .hpLost = hpAtStart - game.state().hero.actor.hp,
            .rounds = game.state().battle->round};
}

} // namespace frostline
