#pragma once

#include "core/base/point.h"

#include <optional>

namespace frostline {

/// Nothing for a Qt::Key that is no arrow.
std::optional<Direction> directionOfArrow(int key);

} // namespace frostline
