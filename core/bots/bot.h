#pragma once

#include "core/bots/explorer.h"

#include <functional>

namespace frostline {

/// A bot's run that gets this far stops as `stalled`.
inline constexpr int maxBotCommands = 50'000;

enum class BotKind { Random, Greedy, Planner };
std::span<const EnumName> namesOf(BotKind);

/// Plays by the same commands as a person, on what a person could see. Bots differ in battle; in
/// the dungeon all fight what is next to them, use items, and explore: the whole floor while there
/// is loot to find and food to spare, and otherwise until they find the way down.
class Bot {
public:
    Bot(BotKind kind, Seed seed) : kind_(kind), stream_(seed, Purpose::Bot) {}

    /// A command that the game allows. The run must not be over.
    Command nextCommand(const PlayerView& view);

private:
    Command inBattle(const PlayerView& view);
    Command inDungeon(const PlayerView& view);
    std::optional<Direction> searchForLoot(const PlayerView& view);

    BotKind kind_;
    RandomStream stream_;
    Explorer explorer_;
    /// The depth on which there was nothing left to explore, to save searching it at every step.
    int exhaustedDepth_ = 0;
};

/// Lets a bot play until the run is over or has stalled, calling `afterCommand`, if given, after
/// each. Fails if a floor cannot be generated.
Result<Outcome> playOut(Game& game, BotKind kind, EventLog& log,
                        const std::function<void(const Command&)>& afterCommand = {});

} // namespace frostline
