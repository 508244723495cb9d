#pragma once

#include "core/content/floor_names.h"
#include "core/effects/expression.h"
#include "core/rules/effect_names.h"

#include <variant>

namespace frostline {

struct FloorName {
    std::variant<FloorMetric, FloorFamily> source;
    /// Of the entity's Id.
    int index = 0;
};

/// One of the conditions that `and` joins at the top of a zone's `require`.
struct RequirementPart {
    std::string text;
    Expression expression;
    /// The expression's variables.
    std::vector<FloorName> names;
};

/// No parts for blank text. Without `ids` it only checks the text, whatever ids that names.
Result<std::vector<RequirementPart>> parseRequirement(std::string_view text,
                                                      NameResolver* ids = nullptr);

} // namespace frostline
