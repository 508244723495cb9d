#pragma once

#include "core/bots/appraiser.h"

namespace frostline {

// A bot finds out what something is worth in battle by playing practice rounds against
// `Experience::foes`, of which there must be some. Each is played with the thing and without it, on
// the same draws, so a thing that does nothing is worth exactly nothing.

/// To the player, of the status on that side. It is tried when first met, and a little more in
/// later battles.
Worth worthPerRound(Appraiser& appraiser, StatusId status, bool isOnFoe);
/// Of a turn of it on the player in the dungeon. This needs no foes.
Worth worthAfterBattle(Appraiser& appraiser, StatusId status);

/// What putting on or taking off the piece of equipment gains in a battle.
Worth worthOfToggling(Appraiser& appraiser, ItemId equipment);

/// The HP that the player would lose before the first move of the next battle.
Worth costOfOpening(Appraiser& appraiser);

/// Whether the page does enough for its ink, beside those of the deck.
bool isWorthLearning(Appraiser& appraiser, PageId page);

/// Compares decks, by trying each of their pages in the same positions.
class PageTrials {
public:
    explicit PageTrials(Appraiser& appraiser);

    /// What the deck's pages gain in a round.
    Worth worthOfARound(std::span<const PageId> deck);

private:
    /// By position.
    const std::vector<Worth>& gainsOf(PageId page);

    Appraiser& appraiser_;
    std::vector<Position> positions_;
    std::map<PageId, std::vector<Worth>> gains_;
};

/// What the player loses when one goes off; negative for a gain. It is 0 without foes.
Worth costOfExpiry(Appraiser& appraiser, HazardId hazard);

/// What using up the item gains in battle, for a player who is unhurt and fed.
Worth worthInBattle(Appraiser& appraiser, const ItemRules& item);

} // namespace frostline
