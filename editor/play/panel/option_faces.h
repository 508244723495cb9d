#pragma once

#include "core/rules/ruleset.h"
#include "widgets/option_list.h"

namespace frostline {

OptionFace pageFace(const Ruleset& rules, PageId page);

/// With its price at the depth. An option that only teaches a page or gives an item looks like that
/// page or item.
OptionFace optionFace(const Ruleset& rules, OptionId id, int depth);

} // namespace frostline
