#pragma once

#include "core/battle/battle.h"

namespace frostline {

/// The HP that the player would lose by ending the round now; negative for a gain. It is exact,
/// because it runs the enemies' step on a copy. As many crossings as a row has Intents empty it.
int forecastHpLoss(const Ruleset& rules, Hero hero, Battle battle);

/// What the forecast is made of.
struct ForecastParts {
    /// By slot, and by place in the row. A hit's amount is after statuses and defence.
    std::array<std::vector<std::vector<SettledEffect>>, maxFoes> rows;
    /// The sum of those hits, and how much of all damage the player's block takes.
    int hits = 0;
    int blocked = 0;
};

ForecastParts forecastParts(const Ruleset& rules, const Hero& hero, const Battle& battle);

/// Where the enemy's seat goes at the next omen, with the marker there. Nothing if it stays, or
/// goes by chance.
std::optional<int> nextSeat(const Ruleset& rules, const Foe& foe, int marker);

/// The ink that the start of a round gives, with so many cells iced.
int inkEachRound(const Ruleset& rules, const Hero& hero, const Battle& battle, int icedCells);

/// What a page would do to the line, for showing while the player hovers over it.
struct PagePreview {
    int landing = 0;
    /// By slot.
    std::array<bool, maxFoes> crossed{};
    /// By slot: how many Intents it strikes from the front of the row, by crossing and by effects.
    std::array<int, maxFoes> struck{};
    /// The forecast after it.
    int hpLoss = 0;
    /// Whatever they tell of hidden things, such as the pages drawn, is only a sample.
    std::vector<LoggedEvent> events;
};

/// Previews a page of the hand, even one that the player cannot pay for as yet.
PagePreview previewPage(const Ruleset& rules, Hero hero, Battle battle, const PlayPage& play);

/// The events of a legal swap's first match: all that a person can be sure of.
std::vector<LoggedEvent> previewSwap(const Ruleset& rules, Hero hero, Battle battle,
                                     const Swap& swap);

/// Replaces in a copy what a person cannot see, the order of the deck and all coming draws, with a
/// sample from `chance`.
void sampleHiddenState(Hero& hero, Battle& battle, RandomStream& chance);

} // namespace frostline
