#pragma once

#include "editor/text/effect_rate.h"

#include <QString>

namespace frostline {

/// An amount as it stands in a sentence, with numbers for the `known` variables: "3 + attack".
/// One that starts with a word is bracketed, or it would run into the verb.
QString formulaInWords(const Expression& amount, const KnownValues& known);

/// What follows "if": "ink ≥ 2".
QString conditionInWords(const Expression& condition);

} // namespace frostline
