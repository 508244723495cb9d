#pragma once

#include "core/battle/intent_row.h"
#include "core/effects/effect_context.h"
#include "editor/text/effect_rate.h"
#include "editor/text/expression_text.h"

#include <QString>

#include <functional>

namespace frostline {

/// The names of a project's entities. `rules` must outlive the result.
EntityNames entityNamesOf(const Ruleset& rules);

/// Effects as plain-text sentences: "Deal 3 + attack damage. Gain 2 block if ink ≥ 2."
/// Amounts are worked out as far as the `known` values go.
QString effectsInWords(const Effects& effects, EffectContext context, const EntityNames& names = {},
                       const KnownValues& known = {});

/// The same for an Intent as the omen shows it, with numbers for amounts and no conditions.
QString effectsInWords(std::span<const SettledEffect> effects, EffectContext context,
                       const EntityNames& names = {});

} // namespace frostline
