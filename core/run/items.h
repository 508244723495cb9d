#pragma once

#include "core/run/command.h"
#include "core/run/game_state.h"

namespace frostline {

/// Equipment and pages go on helping, and everything else is spent on its effects.
constexpr bool isLasting(ItemKind kind) {
    return isEquipment(kind) || kind == ItemKind::Page;
}

/// False for a potion or scroll that has not been identified.
inline bool isKnown(const Ruleset& rules, const GameState& state, ItemId item) {
    return !isDisguised(rules.items[item].kind()) || state.pack.identified().contains(item);
}
SeenItem seenAs(const Ruleset& rules, const GameState& state, ItemId item);

/// Whether ammunition reaches from one cell to another. Whatever is in sight and in range can be
/// hit: nothing stands in the way that does not also block sight.
bool isInRange(const Item& ammunition, Point from, Point to);

std::optional<Refusal> refusalOfUse(const Ruleset& rules, const GameState& state,
                                    const UseItem& use);

/// Puts on a weapon or armour in place of what was there, or takes it off if it is on.
void toggleEquipment(const Ruleset& rules, Hero& hero, ItemId item, EventLog& log);

/// The pack's side of using an item: equips it, or learns it, or uses it up and identifies it.
/// Gives the effects that are then to run, if any.
const Effects& takeForUse(const Ruleset& rules, GameState& state, ItemId item,
                          const std::optional<Who>& target, EventLog& log);

/// Whether there was anything to learn.
bool identify(const Ruleset& rules, GameState& state, ItemId item, EventLog& log);

/// Identifies up to `count` of the unknown items in the pack, oldest first.
void identifyCarried(const Ruleset& rules, GameState& state, int count, EventLog& log);

} // namespace frostline
