#pragma once

#include "core/analysis/bot.h"

#include <set>

namespace frostline {

/// A number that every finished run has. Users' conditions hold the keys, so they never change.
enum class RunMetric {
    Won,
    Died,
    Starved,
    Stalemate,
    Stalled,
    Depth,
    Wave,
    Hp,
    MaxHp,
    LowestHp,
    Food,
    Ice,
    PeakIce,
    BattlesWon,
    LongestBattle,
    Score,
    Commands
};
/// The labels say what exactly each counts.
std::span<const EnumName> namesOf(RunMetric);

/// How a bot's run ended, and what happened on the way.
struct RunMetrics {
    Outcome outcome = Outcome::Unfinished;
    GameState end;
    int score = 0;
    /// These three are the extremes of the states between commands.
    int lowestHp = 0;
    int peakIce = 0;
    int longestBattle = 0;
    std::multiset<EnemyId> fought;
    std::multiset<EnemyId> slain;
    std::multiset<PageId> played;
    std::multiset<ItemId> used;

    int operator[](RunMetric metric) const;
};

/// Lets a bot play the game to its end. `log` is the one that it began with. Fails if a floor
/// cannot be generated, which leaves the game on the floor above.
Result<RunMetrics> measureRun(Game& game, BotKind bot, EventLog& log);

} // namespace frostline
