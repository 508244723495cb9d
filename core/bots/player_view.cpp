#include "core/bots/player_view.h"

#include "core/battle/forecast.h"
#include "core/run/items.h"
#include "core/run/run_actions.h"

namespace frostline {

HungerLevel PlayerView::hunger() const {
    return hungerOf(rules(), state());
}

CarriedItems PlayerView::pack() const {
    CarriedItems carried;
    for (const auto [item, count] : state().pack.stacks()) {
        const ItemRules& itemRules = rules().items[item];
        carried.push_back({.kind = itemRules.kind(),
                           .count = count,
                           .rules = isKnown(rules(), state(), item) ? &itemRules : nullptr,
                           .isEquipped = state().hero.equipment.holds(item),
                           .use = {item}});
    }
    return carried;
}

int PlayerView::packSize() const {
    int size = 0;
    for (const Pack::Stack& stack : state().pack.stacks()) {
        size += stack.count;
    }
    return size;
}

Hero PlayerView::imagineHero(RandomStream& chance) const {
    Hero hero = state().hero;
    Battle none;
    sampleHiddenState(hero, none, chance);
    return hero;
}

GameState PlayerView::imagineRun(RandomStream& chance) const {
    return {.depth = depth(),
            .wave = wave(),
            .hero = imagineHero(chance),
            .deck = state().deck,
            .pack = state().pack,
            .food = food(),
            .starving = state().starving};
}

Position PlayerView::imagineBattle(RandomStream& chance) const {
    Position imagined{state().hero, *state().battle};
    sampleHiddenState(imagined.hero, imagined.battle, chance);
    return imagined;
}

int PlayerView::unseenPercent() const {
    return state().floor ? 100 - 100 * seen().count() / floorArea() : 0;
}

} // namespace frostline
