#pragma once

#include "core/bots/bot.h"

namespace frostline {

/// Sums over single fights, counted from their states as a check on the lab. They are integers, so
/// tallies add up the same in any grouping.
struct FightTally {
    std::int64_t wins = 0;
    /// HP at the start less HP at the end.
    std::int64_t hpLost = 0;
    std::int64_t rounds = 0;

    FightTally& operator+=(const FightTally& other);
};

/// Lets a bot play the fight of a Start that has enemies.
FightTally playFight(const Start& start, Seed seed, BotKind bot, EventLog& log);

} // namespace frostline
