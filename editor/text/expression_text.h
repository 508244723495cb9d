#pragma once

#include "core/base/path.h"
#include "editor/text/effect_rate.h"

#include <QString>

#include <functional>

namespace frostline {

/// What players call the entity at a path such as `statuses.poison`. Without one, ids are shown.
using EntityNames = std::function<QString(const Path& entity)>;

QString nameBy(const EntityNames& names, const Path& entity);

/// An amount as it stands in a sentence, with numbers for the `known` variables: "3 + attack".
/// One that starts with a word is bracketed, or it would run into the verb.
QString formulaInWords(const Expression& amount, const KnownValues& known,
                       const EntityNames& names);

/// What follows "if": "ink ≥ 2".
QString conditionInWords(const Expression& condition, const EntityNames& names);

} // namespace frostline
