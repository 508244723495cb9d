#pragma once

#include "core/bots/bot_settings.h"
#include "core/lab/tally.h"
#include "core/replay/playback.h"

#include <array>
#include <map>

namespace frostline {

// What bots do in a recorded run's battles, from the very same states and so with the same luck.
// HP lost is damage taken: healing does not hide it.

/// A round in which `expert` would have lost much less.
struct CostlyRound {
    /// Where it began.
    int position = 0;
    int wave = 0;
    int round = 0;
    int lost = 0;
    int expertLost = 0;
    /// The expert's commands for the round.
    std::vector<Command> line;
};

/// Much less is at most half, and less by a twentieth of the maximum HP or by a death. The expert
/// must also come out that far ahead at the end of the battle, so merely putting a loss off does
/// not count. `watch` is told of each battle, and can stop the work.
std::vector<CostlyRound> reviewBattles(const Playback& playback, const PositionWatcher& watch = {});

/// How one kind of bot compares with the people who played.
struct BotLikeness {
    /// Skills go in so many steps from 0 to 1.
    static constexpr int skillSteps = 10;

    /// HP lost in a battle by skill: the people's before, and the bot's after.
    std::array<PairedTally, skillSteps + 1> hpLost;
    /// How many of the people's moves it would have made, at its best.
    Count sameMoves;
};

using Likeness = std::map<BotKind, BotLikeness>;

/// Of up to so many of the run's finished battles, spread over it. `offset` varies which.
Likeness likenessIn(const Playback& playback, int mostBattles, int offset);
void addLikeness(Likeness& sum, const Likeness& more);

/// A bot at the skill at which it loses most nearly what the people do.
struct StandIn {
    BotSettings bot;
    PairedTally hpLost;
    Count sameMoves;
    /// Whether what it loses is within noise of the people's.
    bool losesAlike = false;
};

/// The nearest first: those that lose alike by how many moves they share, then the rest by HP.
std::vector<StandIn> standInsOf(const Likeness& likeness);

} // namespace frostline
