#include "core/battle/piles.h"

namespace frostline {

void Piles::drawCards(int count, RandomStream& stream, EventLog& log) {
    std::vector<PageId> drawn;
    for (; count > 0 && !(draw.empty() && discard.empty()); --count) {
        if (draw.empty()) {
            draw.swap(discard);
            stream.shuffle(draw);
            log.addDetail(event::DeckReshuffled{});
        }
        hand.push_back(draw.back());
        draw.pop_back();
        log.addDetail(event::CardDrawn{hand.back().page, hand.back().blanked});
        if (log.listensFor<event::PagesDrawn>()) {
            drawn.push_back(hand.back().page);
        }
    }
    if (!drawn.empty()) {
        log.add(event::PagesDrawn{std::move(drawn)});
    }
}

void Piles::blank(int count, RandomStream& stream, EventLog& log) {
    using enum event::PileKind;
    boost::container::small_vector<std::pair<event::PileKind, int>, 32> unblanked;
    for (const event::PileKind kind : {Draw, Hand, Played, Discard}) {
        for (int place = 0; place < std::ssize(pile(kind)); ++place) {
            if (!pile(kind)[place].blanked) {
                unblanked.emplace_back(kind, place);
            }
        }
    }
    for (; count > 0 && !unblanked.empty(); --count) {
        const auto chosen = unblanked.begin() + stream.below(static_cast<int>(unblanked.size()));
        const auto [kind, place] = *chosen;
        pile(kind)[place].blanked = true;
        log.add(event::PageBlanked{pile(kind)[place].page, kind, kind == Hand ? place : 0});
        unblanked.erase(chosen);
    }
}

void Piles::discardRound() {
    for (Pile* cards : {&hand, &played}) {
        discard.insert(discard.end(), cards->begin(), cards->end());
        cards->clear();
    }
}

} // namespace frostline
