#pragma once

#include "core/base/random_stream.h"
#include "core/combat/events.h"

#include <boost/container/small_vector.hpp>

namespace frostline {

/// One copy of a page in a battle.
struct Card {
    PageId page;
    /// It keeps its cost and inscription, and has no effects until the battle ends.
    bool blanked = false;

    friend constexpr auto operator<=>(Card, Card) = default;
};

using Pile = boost::container::small_vector<Card, 24>;

/// Where the deck's pages are during a battle.
struct Piles {
    /// Drawn from the back.
    Pile draw;
    Pile hand;
    Pile played;
    Pile discard;

    Pile& pile(event::PileKind kind) {
        return *std::array{&draw, &hand, &played, &discard}[static_cast<std::size_t>(kind)];
    }
    /// Draws until it has `count` or none is left, reshuffling the discard pile when it must.
    void drawCards(int count, RandomStream& stream, EventLog& log);
    /// Blanks random unblanked pages, from all piles.
    void blank(int count, RandomStream& stream, EventLog& log);
    /// The hand and the pages played go to the discard pile.
    void discardRound();
};

} // namespace frostline
