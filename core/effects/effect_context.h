#pragma once

#include "core/effects/effect.h"

namespace frostline {

/// Where effect text stands, which decides what it may use.
enum class EffectContext {
    /// Pages and `player.each_round`: the player's side, only ever in battle.
    PlayerInBattle,
    /// As PlayerInBattle, with `tiles` and `cascade`.
    Gem,
    /// An enemy's side.
    Enemy,
    /// The player's side, in battle or out of it; statuses too, whoever bears them.
    Anywhere
};

bool canWork(Action action, EffectContext context);
bool canWork(Variable variable, EffectContext context);

/// Parses the text and refuses a use that can never work in the context, with the reason.
Result<Effects> checkedEffects(std::string_view text, EffectContext context);

} // namespace frostline
