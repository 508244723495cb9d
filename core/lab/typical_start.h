#pragma once

#include "core/bots/bot.h"

namespace frostline {

/// How a bot's hero usually stands on arriving at a depth.
struct TypicalStart {
    /// The depth, with the median wave and HP of the arrivals, and the deck and equipment of the
    /// one most like the others. The pack is empty, so that potions do not hide an enemy's cost.
    StartOptions options;
    /// Where the kit is from: the depth asked for, or the deepest above it that some run reached.
    int reachedDepth = 1;
    /// How many of the `runs` got there. None if whole runs cannot be played, which leaves the
    /// project's own kit.
    int arrivals = 0;

    static constexpr int runs = 24;
};

/// Plays the first seeds down to the depth. `goOn` is asked before each, and may cut them short.
TypicalStart typicalStart(const std::shared_ptr<const Ruleset>& rules, int depth, BotKind bot,
                          const std::function<bool()>& goOn = {});

} // namespace frostline
