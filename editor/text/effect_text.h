#pragma once

#include "core/battle/intent_row.h"
#include "core/effects/effect_context.h"
#include "editor/text/effect_rate.h"

#include <QString>

#include <functional>

namespace frostline {

/// What players call the status with this id. Without one, the id itself is shown.
using StatusNames = std::function<QString(const std::string& id)>;

/// The names of a project's statuses. `rules` must outlive the result.
StatusNames statusNamesOf(const Ruleset& rules);

/// Effects as plain-text sentences: "Deal 3 + attack damage. Gain 2 block if ink ≥ 2."
/// Amounts are worked out as far as the `known` values go.
QString effectsInWords(const Effects& effects, EffectContext context,
                       const StatusNames& statusNames = {}, const KnownValues& known = {});

/// The same for an Intent as the omen shows it, with numbers for amounts and no conditions.
QString effectsInWords(std::span<const SettledEffect> effects, EffectContext context,
                       const StatusNames& statusNames = {});

} // namespace frostline
