#include "core/run/items.h"

#include "core/rules/design_checks.h"
#include "core/run/appearance.h"

namespace frostline {
namespace {

std::optional<Refusal> refusalInDungeon(const Item& item, const Floor& floor,
                                        std::optional<int> target) {
    const bool isThrown = item.kind == ItemKind::Ammunition;
    const std::optional<int> monster = floor.monsterInSight(target);
    if (!monster) {
        return isThrown || target ? std::optional(Refusal::NoSuchTarget) : std::nullopt;
    }
    const bool reaches = !isThrown || isInRange(item, floor.player, floor.monsters[*monster].cell);
    return reaches ? std::nullopt : std::optional(Refusal::OutOfRange);
}

} // namespace

SeenItem seenAs(const Ruleset& rules, const GameState& state, ItemId item) {
    return {item, isKnown(rules, state, item)
                      ? std::nullopt
                      : std::optional(appearanceIndex(rules, state.seed, item))};
}

bool isInRange(const Item& ammunition, Point from, Point to) {
    return squaredDistance(from, to) <= std::max(ammunition.range * ammunition.range, 2);
}

std::optional<Refusal> refusalOfUse(const Ruleset& rules, const GameState& state,
                                    const UseItem& use) {
    if (state.pack.countOf(use.item) == 0) {
        return Refusal::NotCarried;
    }
    const Item& item = *rules.items[use.item].design;
    if (item.kind == ItemKind::Page && state.deck.size() >= maxDeckSize) {
        return Refusal::DeckFull;
    }
    return state.battle ? refusalOfAiming(use.target, *state.battle)
                        : refusalInDungeon(item, *state.floor, use.target);
}

void toggleEquipment(const Ruleset& rules, Hero& hero, ItemId item, EventLog& log) {
    std::optional<ItemId>& slot = hero.equipment.slotFor(rules.items[item].kind());
    const std::optional<ItemId> old = std::exchange(slot, std::nullopt);
    if (old) {
        hero.actor.addToBase(rules.items[*old].design->modifiers, -1, rules);
        log.add(event::EquipmentChanged{*old, false});
    }
    if (old != item) {
        slot = item;
        hero.actor.addToBase(rules.items[item].design->modifiers, 1, rules);
        log.add(event::EquipmentChanged{item, true});
    }
}

const Effects& takeForUse(const Ruleset& rules, GameState& state, ItemId item,
                          const std::optional<Who>& target, EventLog& log) {
    static const Effects none;
    const ItemRules& used = rules.items[item];
    if (isEquipment(used.kind())) {
        toggleEquipment(rules, state.hero, item, log);
        return none;
    }
    state.pack.removeOne(item);
    if (used.kind() == ItemKind::Page) {
        state.addPage(*used.page);
        log.add(event::PageLearned{*used.page, item});
        return none;
    }
    log.add(event::ItemUsed{seenAs(rules, state, item),
                            used.kind() == ItemKind::Ammunition ? target : std::nullopt});
    identify(rules, state, item, log);
    return used.effects;
}

bool identify(const Ruleset& rules, GameState& state, ItemId item, EventLog& log) {
    const std::optional<int> appearance = seenAs(rules, state, item).appearance;
    if (appearance) {
        state.pack.identify(item);
        log.add(event::ItemIdentified{item, *appearance});
    }
    return appearance.has_value();
}

void identifyCarried(const Ruleset& rules, GameState& state, int count, EventLog& log) {
    for (const Pack::Stack& stack : state.pack.stacks()) {
        if (count > 0 && identify(rules, state, stack.item, log)) {
            --count;
        }
    }
}

} // namespace frostline
