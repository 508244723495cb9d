#pragma once

#include "core/effects/effect.h"

namespace frostline {

/// Where effect text stands, which decides what it may use.
enum class EffectContext {
    /// Pages and `player.each_round`: the player's side, only ever in battle.
    PlayerInBattle,
    /// As PlayerInBattle, with `tiles`, `cascade` and `longest`.
    Gem,
    /// An enemy's Intents and traits.
    Enemy,
    /// A hazard that goes off: the enemies' side, but no enemy's own doing.
    Expiry,
    /// No effects but a bare expression, which is read on the player's side.
    Condition,
    /// An object on a floor, which acts on whoever sets it off, and may summon.
    Object,
    /// The player's side, in battle or out of it; statuses too, whoever bears them.
    Anywhere
};

constexpr bool isEnemySide(EffectContext context) {
    return context == EffectContext::Enemy || context == EffectContext::Expiry;
}

bool canWork(Action action, EffectContext context);
bool canWork(Variable variable, EffectContext context);

/// Parses the text and refuses a use that can never work in the context, with the reason.
Result<Effects> checkedEffects(std::string_view text, EffectContext context);

} // namespace frostline
