#pragma once

#include "core/analysis/explorer.h"

#include <functional>

namespace frostline {

/// A bot's run that gets this far stops as `stalled`.
inline constexpr int maxBotCommands = 50'000;

enum class BotKind { Random, Greedy };
std::span<const EnumName> namesOf(BotKind);

/// Plays by the same commands as a person, on what a person could see. Bots differ in battle; in
/// the dungeon all fight what is next to them, and explore until they find the way down.
class Bot {
public:
    Bot(BotKind kind, Seed seed) : kind_(kind), stream_(seed, Purpose::Bot) {}

    /// A command that the game allows. The run must not be over.
    Command nextCommand(const PlayerView& view);

private:
    Command inDungeon(const PlayerView& view);

    BotKind kind_;
    RandomStream stream_;
    Explorer explorer_;
};

/// Lets a bot play until the run is over or has stalled, calling `afterCommand`, if given, after
/// each. Fails if a floor cannot be generated.
Result<Outcome> playOut(Game& game, BotKind kind, EventLog& log,
                        const std::function<void(const Command&)>& afterCommand = {});

} // namespace frostline
