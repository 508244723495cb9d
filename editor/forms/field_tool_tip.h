#pragma once

#include "core/base/problem.h"
#include "core/content/field.h"

#include <QString>

namespace frostline {

/// Rich text with the field's help, its range and its key path.
QString fieldToolTip(const Field& field, const Path& path);

} // namespace frostline
