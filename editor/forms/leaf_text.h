#pragma once

#include "editor/text/typed_leaf.h"

namespace frostline {

/// A number, or every point of a curve, moved by so many steps without leaving the field's range.
Leaf steppedLeaf(const Field& field, const Leaf& leaf, int steps);

/// Rich text with the field's help, its range and its key path.
QString fieldToolTip(const Field& field, const Path& path);

} // namespace frostline
