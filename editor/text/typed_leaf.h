#pragma once

#include "core/content/field.h"

#include <QString>

namespace frostline {

/// A value as it stands in a box or a cell: a curve is "8" or "1: 8, 5: 12", a colour is
/// "0.7, 0.9, 1.0", tags are "boss, cold".
QString leafText(const Leaf& leaf);

/// The reverse, which takes full-width digits too. A number out of range is accepted: it is a
/// design problem, not a slip of typing. A LocalText changes only in the language that is shown.
Result<Leaf> parseLeaf(const Field& field, const QString& text, const Leaf& current);

} // namespace frostline
