#pragma once

#include "core/rules/ruleset.h"

namespace frostline {

/// By place in the choice's `options`. Only their proportions mean anything. An item's is
/// multiplied by its rarity tier's, and written options and pages count as common.
std::vector<std::int64_t> optionWeightsAt(const Ruleset& rules, const ChoiceRules& choice,
                                          int depth);

/// 0 for an option that is free.
int priceOf(const Ruleset& rules, const OptionRules& option, int depth);

} // namespace frostline
