#pragma once

#include "core/battle/battle_scene.h"
#include "core/bots/appraiser.h"

namespace frostline {

// A bot finds out what something does outside battle by trying it in an empty hall, with and
// without. The hall stands in for the floor, whose hidden parts must not show.

/// Statuses are followed for no more actions than this.
inline constexpr int lingeringTurns = 30;

/// The player, as now, in the hall.
GameState inHall(const Appraiser& appraiser);

/// How much better off the player is in one state of the hall than in another, belongings aside.
Benefit gainBetween(const GameState& without, const GameState& with, int unseenPercent);

/// What a known item would do now, once any statuses have run out, less the food that using it
/// takes.
Benefit benefitOf(Appraiser& appraiser, ItemId item);
/// The same for a player who is badly hurt, nearly out of food, iced up and new to the floor.
Benefit benefitAtBest(Appraiser& appraiser, ItemId item);
/// The same for an item that the player has yet to get.
Benefit benefitIfOwned(Appraiser& appraiser, ItemId item);
/// What setting off the object would do now, apart from the locks that it opens.
Benefit benefitOf(Appraiser& appraiser, ObjectId object);
/// What one turn of a status does for such a player.
Benefit benefitOf(Appraiser& appraiser, StatusId status);
/// What a move in battle has left for the run to do.
Benefit benefitOf(Appraiser& appraiser, std::span<const BattleScene::DeferredEffect> effects);

/// Vermin that are about to fight the player.
struct Attacker {
    EnemyId enemy;
    Actor actor;
    /// From the player, and at most `skirmishRange` each way.
    Point offset;
};
inline constexpr int skirmishRange = 2;

/// What standing and trading bumps would cost, after using a known item if one is given.
Worth costOfSkirmish(const Appraiser& appraiser, std::span<const Attacker> attackers,
                     std::optional<ItemId> item = {});
/// What putting on or taking off the piece of equipment beforehand saves against one such enemy.
Worth worthOfToggling(const Appraiser& appraiser, ItemId equipment, EnemyId vermin);

/// What the statuses of a known item save against such enemies, after `lingeringTurns`.
Worth worthInLaterBumps(const Appraiser& appraiser, ItemId item, EnemyId vermin);

} // namespace frostline
