#pragma once

#include "core/bots/explorer.h"
#include "core/bots/item_user.h"
#include "core/bots/object_user.h"

#include <functional>

namespace frostline {

/// A bot that spends this many commands on one floor, and one more for each of its cells, has
/// `stalled`.
inline constexpr int commandsPerFloor = 50'000;

/// Plays by the same commands as a person, on what a person could see. Bots differ in battle; in
/// the dungeon all fight what is next to them, use items, and explore: the whole floor while there
/// is loot to find and food to spare, and otherwise until they find the way down.
class Bot {
public:
    Bot(const BotSettings& settings, Seed seed) : settings_(settings), seed_(seed) {}

    /// A command that the game allows. The run must not be over.
    Command nextCommand(const PlayerView& view);

    const BotSettings& settings() const { return settings_; }
    bool hasStalled() const { return commandsLeft_ <= 0; }

private:
    void enterFloor(const PlayerView& view);
    Command inBattle(const PlayerView& view);
    Command tactic(Appraiser& appraiser, const Position& now) const;
    Command choose(const PlayerView& view);
    Command inDungeon(const PlayerView& view);
    std::optional<Command> attendToObjects(const PlayerView& view);
    Command whenStuck(const PlayerView& view);
    std::optional<Direction> searchForLoot(const PlayerView& view);

    BotSettings settings_;
    Seed seed_;
    Experience experience_;
    ItemUser items_;
    ObjectUser objects_;
    Explorer explorer_;

    int depth_ = 0;
    int actionsOnFloor_ = 0;
    int choicesMade_ = 0;
    int commandsLeft_ = 1;
    int timesStuck_ = 0;
    /// Saves searching a floor at every step once there is nothing left to explore.
    bool isFloorExhausted_ = false;
    /// The wave whose opening it has used for items.
    int openedWave_ = 0;
};

/// Lets a bot play until the run is over or has stalled, calling `afterCommand`, if given, after
/// each. Fails if a floor cannot be generated.
Result<Outcome> playOut(Game& game, const BotSettings& settings, EventLog& log,
                        const std::function<void(const Command&)>& afterCommand = {});

} // namespace frostline
