#pragma once

#include "editor/text/typed_leaf.h"

namespace frostline {

/// Rich text with the field's help, its range and its key path.
QString fieldToolTip(const Field& field, const Path& path);

} // namespace frostline
