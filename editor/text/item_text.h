#pragma once

#include "core/combat/actor.h"
#include "core/combat/events.h"
#include "core/effects/effect_context.h"

#include <QString>

namespace frostline {

/// What the player calls an item: its name once it is identified, and until then its appearance.
QString itemName(const Ruleset& rules, const SeenItem& item);

/// The same with how many there are, unless there is one.
QString itemName(const Ruleset& rules, const SeenItem& item, int count);
/// A status with the turns that it has left.
QString statusName(const Ruleset& rules, const ActiveStatus& status);

/// What an item does, as lines of plain text. Of an unidentified one it says only that it is so.
QString itemDescription(const Ruleset& rules, const SeenItem& item);
/// What a status does to its bearer, as lines of plain text.
QString statusDescription(const Ruleset& rules, StatusId status);
/// A page's cost, inscription and effects, as lines of plain text.
QString pageDescription(const Ruleset& rules, PageId page);
/// A trait's name, trigger and effects, as one line of plain text.
QString traitDescription(const Ruleset& rules, const TraitRules& trait, EffectContext context);

/// When the trait runs, and whether only once.
QString triggerText(const Trait& trait);

/// What a hazard does and how it is cleared, as lines of plain text.
QString hazardDescription(const Ruleset& rules, HazardId id);
QString objectDescription(const Ruleset& rules, ObjectId id);

/// An option that is written out has its own name only if its `option` is known.
QString optionName(const Ruleset& rules, OptionKey key, std::optional<OptionId> option = {});

/// The name of the enemy, status, hazard or object that killed the player, or of hunger; else
/// empty.
QString killerName(const Ruleset& rules, const Killer& killer);

} // namespace frostline
