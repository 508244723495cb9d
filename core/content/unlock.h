#pragma once

#include "core/base/named_enum.h"
#include "core/content/entity.h"
#include "core/content/table.h"

namespace frostline {

/// What a player's finished runs add up to. Depth and Score are the best of any one run.
enum class Milestone { Depth, Score, BattlesWon, Runs, Victories };
std::span<const EnumName> namesOf(Milestone);

/// An addition to the starting kit, for players who have come far enough.
struct Unlock : Entity {
    Milestone earnedBy = Milestone::Depth;
    int atLeast = 2;
    /// Copies of pages, and counts of items.
    Table<int> deck;
    Table<int> items;
};

} // namespace frostline
