#pragma once

#include "core/battle/battle.h"
#include "core/run/floor.h"
#include "core/run/pack.h"

namespace frostline {

/// Everything about a run that can change, random state included.
struct GameState {
    Seed seed;
    Outcome outcome = Outcome::Unfinished;
    /// How many have been accepted.
    int commands = 0;
    int depth = 1;
    /// The wave of the battle under way, or else of the next one.
    int wave = 1;
    int battlesWon = 0;
    Hero hero;
    /// In id order.
    std::vector<PageId> deck;
    Pack pack;
    /// Both stay 0 in a project without hunger. `starving` counts actions since HP was last lost.
    int food = 0;
    int starving = 0;
    bool cheated = false;
    /// Absent in a single fight.
    std::optional<Floor> floor;
    /// Present during a battle, and after one that ended the run.
    std::optional<Battle> battle;
    /// By slot: the number of the monster that each foe of the battle is.
    boost::container::static_vector<int, maxFoes> engaged;

    /// What the run waits for the player to choose from. Never in battle.
    std::optional<Offer> offer;
    /// Those that come after it, or after the battle, first to last.
    std::vector<Offer> waitingOffers;
    /// How many have been made since none was open or waiting, and how many drawn in the run.
    int offersInARow = 0;
    int offersDrawn = 0;

    bool isOver() const { return outcome != Outcome::Unfinished; }
    /// In battle it goes to the discard pile too, to come up after the next reshuffle.
    void addPage(PageId page) {
        deck.insert(std::ranges::upper_bound(deck, page), page);
        if (battle) {
            battle->piles.discard.push_back({page});
        }
    }
    int score(const Scoring& points) const {
        return points.perDepth * depth + points.perBattle * battlesWon +
               (outcome == Outcome::Victory ? points.victory : 0);
    }
};

} // namespace frostline
