#pragma once

#include "core/base/seed.h"
#include "core/rules/ruleset.h"

namespace frostline {

/// How an unidentified potion or scroll looks.
struct Appearance {
    Label name = "";
    /// 0 until a project has more such items than there are names; then 2, 3… tell them apart.
    int number = 0;
    std::string_view sprite;
    Colour colour;
};

/// Which appearance a potion or scroll has in the runs of this seed. No two of a kind share one.
/// It has no effect on play, and is no part of the state.
int appearanceIndex(const Ruleset& rules, Seed seed, ItemId item);

Appearance appearanceOf(ItemKind kind, int index);

} // namespace frostline
