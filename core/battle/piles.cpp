#include "core/battle/piles.h"

namespace frostline {

void Piles::drawCards(int count, RandomStream& stream, EventLog& log) {
    std::vector<PageId> drawn;
    for (; count > 0 && !(draw.empty() && discard.empty()); --count) {
        if (draw.empty()) {
            draw.swap(discard);
            stream.shuffle(draw);
        }
        hand.push_back(draw.back());
        draw.pop_back();
        if (log.listensFor<event::PagesDrawn>()) {
            drawn.push_back(hand.back().page);
        }
    }
    if (!drawn.empty()) {
        log.add(event::PagesDrawn{std::move(drawn)});
    }
}

void Piles::blank(int count, RandomStream& stream, EventLog& log) {
    boost::container::small_vector<Card*, 32> unblanked;
    for (Pile* pile : {&draw, &hand, &played, &discard}) {
        for (Card& card : *pile) {
            if (!card.blanked) {
                unblanked.push_back(&card);
            }
        }
    }
    for (; count > 0 && !unblanked.empty(); --count) {
        const auto chosen = unblanked.begin() + stream.below(static_cast<int>(unblanked.size()));
        (*chosen)->blanked = true;
        log.add(event::PageBlanked{(*chosen)->page});
        unblanked.erase(chosen);
    }
}

void Piles::discardRound() {
    for (Pile* pile : {&hand, &played}) {
        discard.insert(discard.end(), pile->begin(), pile->end());
        pile->clear();
    }
}

} // namespace frostline
