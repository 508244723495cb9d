#include "core/bots/player_view.h"

#include "core/battle/forecast.h"
#include "core/battle/variables.h"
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
        // Filled in place, which is quicker than a copy: bots look in the pack at every step.
        CarriedItem& stack = carried.emplace_back();
        stack.kind = itemRules.kind();
        stack.count = count;
        stack.rules = isKnown(rules(), state(), item) ? &itemRules : nullptr;
        stack.isEquipped = state().hero.equipment.holds(item);
        stack.use.item = item;
    }
    return carried;
}

Variables PlayerView::variables() const {
    const std::optional<int> foe = floor().monsterInSight();
    const Point toFoe = foe ? floor().monsters[*foe].cell - position() : Point();
    return dungeonVariables(player(), depth(), state().wave, toFoe, icedCells());
}

ImaginedBattle PlayerView::imagineBattle() const {
    ImaginedBattle imagined{state().hero, *state().battle};
    forgetHiddenState(imagined.hero, imagined.battle);
    return imagined;
}

} // namespace frostline
