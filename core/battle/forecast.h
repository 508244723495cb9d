#pragma once

#include "core/battle/battle.h"

namespace frostline {

/// The HP that the player would lose by ending the round now; negative for a gain. It is exact,
/// because it runs the enemies' step on a copy. As many crossings as a row has Intents empty it.
int forecastHpLoss(const Ruleset& rules, Hero hero, Battle battle);

/// What a page would do to the line, for showing while the player hovers over it.
struct PagePreview {
    int landing = 0;
    /// By slot.
    std::array<bool, maxFoes> crossed{};
    /// By slot: how many Intents it strikes from the front of the row, by crossing and by effects.
    std::array<int, maxFoes> struck{};
    /// The forecast after it.
    int hpLoss = 0;
};

/// Previews a page of the hand, even one that the player cannot pay for as yet.
PagePreview previewPage(const Ruleset& rules, Hero hero, Battle battle, const PlayPage& play);

/// Replaces in a copy what a person cannot see, the order of the deck and all coming draws, with a
/// sample from `chance`.
void sampleHiddenState(Hero& hero, Battle& battle, RandomStream& chance);

} // namespace frostline
