#include "core/analysis/player_view.h"

#include "core/battle/forecast.h"
#include "core/run/items.h"
#include "core/run/run_actions.h"

namespace frostline {

HungerLevel PlayerView::hunger() const {
    return hungerOf(rules(), state());
}

std::vector<CarriedItem> PlayerView::pack() const {
    std::vector<CarriedItem> carried;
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

ImaginedBattle PlayerView::imagineBattle() const {
    ImaginedBattle imagined{state().hero, *state().battle};
    forgetHiddenState(imagined.hero, imagined.battle);
    return imagined;
}

} // namespace frostline
